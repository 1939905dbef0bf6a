package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/view"
)

var (
	craftingField = verb.Flag("crafting", "", func(d *draft) { d.Crafting = true })

	investAction = action{
		ID: "invest", Keyword: "spend", Tab: advanceTab, When: (*draft).atLeisure, Offer: (*draft).offerProjects,
		Fields: fields{
			verb.Number("resource points", "Points", 1, character.MaxPoints, setPoints).Adjust(upToOwnPoints), verb.Word[draft]("resource points", "resource point"),
			craftingField, verb.Text("purpose", "On what", setTask).After("for").Optional(),
		},
		Cost: betweenFights, Check: (*Fight).canInvest, Do: (*Fight).invest,
	}
)

func (d *draft) offerProjects(m *menu) {
	if d.who().Resources > 0 {
		m.Add("Spend resource points")
	}
	if d.who().CraftPoints > 0 {
		m.Add("Spend on crafting or repairs", craftingField.On())
	}
}

func upToOwnPoints(d *draft, blank *view.Field) {
	blank.Max = d.who().Resources
	if d.Crafting {
		blank.Max += d.who().CraftPoints
	}
}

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
