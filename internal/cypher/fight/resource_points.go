package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// craftShare returns how much of a project is paid with points that are good for nothing else.
func (c *Combatant) craftShare(a *Action) int {
	if !a.Crafting {
		return 0
	}
	return min(a.Points, c.CraftPoints)
}

func (f *Fight) canInvest(c *Combatant, a *Action) error {
	if a.Points > c.Resources+c.craftShare(a) {
		return game.Refuse("Resource Points", "%s has %s; more come with each advancement", c.Name, names.Count(c.Resources, "resource point"))
	}
	return nil
}

func (f *Fight) invest(c *Combatant, a *Action) {
	share := c.craftShare(a)
	c.Resources -= a.Points - share
	c.CraftPoints -= share
	f.log.Say(game.Plain, "%s spends %s on %s.", c.Name, names.Count(a.Points, "resource point"), cmp.Or(a.Task, "a project"))
}
