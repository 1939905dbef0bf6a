package fight

import (
	"cmp"
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Rally shrugs off a wound.
const Rally Verb = "rally"

var rallyAction = action{
	ID: Rally, Label: "Rally", Tab: healingTab,
	Fields: fields{severityField.Hint(func(d *draft, severity content.Severity) string {
		return fmt.Sprintf("%d Might", d.who().RallyCost(severity))
	})},
	Cost: anAction, Check: (*Fight).canRally, Do: (*Fight).rally,
}

// RallyCost returns the Might that shrugs off a wound. Edge does not lower it.
func (c *Combatant) RallyCost(severity content.Severity) int {
	return max(0, c.effects.Total(content.RallyCost, effect.Situation{Tags: c.facts() | severity.Tag()}, [...]int{2, 5, 10}[severity.Index()]))
}

func (f *Fight) canRally(c *Combatant, a *Action) error {
	var forbidden error
	switch genre, cost := f.genre(c), c.RallyCost(a.Severity); {
	case a.Severity == content.Major && (genre == nil || !genre.Superheroes):
		forbidden = f.Forbid("Rallying", "only superheroes rally from a major wound; treat it or rest")
	case c.Pools[mightPool] < cost:
		forbidden = f.Forbid("Rallying", "that costs %d Might, and %s has %d; take a recovery first", cost, c.Name, c.Pools[mightPool])
	}
	return cmp.Or(forbidden, c.hasWound(a.Severity))
}

func (f *Fight) rally(c *Combatant, a *Action) {
	f.log.Report(game.Success, game.Result{Kind: text.Rally, Actor: c.Ref()})
	c.Pools[mightPool] = max(0, c.Pools[mightPool]-c.RallyCost(a.Severity))
	f.heal(c, a.Severity, 1)
}
