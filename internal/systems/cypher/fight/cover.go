package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Screened reports whether a shot passes through painted cover, other than what its shooter is leaning on.
func (f *Fight) Screened(from, to grid.Square) bool {
	return slices.ContainsFunc(f.Screens, func(at grid.Square) bool { return at == to || at.To(from) > 1 && grid.Blocks(at, from, to) })
}

// behindCover reports whether painted cover is in the way of an attack, whether the action makes it or answers it.
func (f *Fight) behindCover(c *Combatant, a *Action) bool {
	switch {
	case a.Held != nil:
		return a.Held.Screened
	case len(f.Screens) == 0 || a.Target == game.Nobody:
		return false
	case a.defends():
		return f.Screened(f.Who(a.Target).At, c.At)
	}
	return f.Screened(c.At, f.Who(a.Target).At)
}

// coverSteps returns the steps by which painted cover hinders a ranged attack, or eases the defense against one.
func (f *Fight) coverSteps(c *Combatant, a *Action, s effect.Situation) int {
	switch {
	case s.Tags&(content.Ranged|content.AgainstRanged) == 0, !f.behindCover(c, a), slices.Contains(a.Given, content.Cover):
		return 0
	case a.defends():
		return -f.Catalog.Modifiers.Must(content.Cover).Steps
	case f.ignores(c, a, content.Cover):
		return 0
	}
	return f.Catalog.Modifiers.Must(content.Cover).Steps
}
