package tactics

import (
	"math"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

type defense struct {
	verb fight.Verb
	stat content.Stat
}

var defenses = [...]defense{{fight.Dodge, content.Speed}, {fight.Block, content.Might}, {fight.Block, content.Intellect}}

// defense dodges or blocks, whichever leaves the lighter wound on average, with the Effort that the wound is worth.
func (t *Tactician) defense(c *fight.Combatant, threat *fight.Action) fight.Action {
	const pointWorth = 0.2
	f, a, budget := t.f, &t.trial, budgetOf(c, 0)
	least, best := float32(math.MaxFloat32), fight.Action{Actor: c.ID}
	full := woundCost(c, threat.Severity.Index())
	lessened := woundCost(c, threat.Severity.Index()-1)
	*a = *threat
	for _, d := range defenses {
		if d.stat == content.Intellect && !c.BlocksWith(d.stat) {
			continue
		}
		a.Verb, a.Stat = d.verb, d.stat
		left := float32(0)
		shielded := d.verb == fight.Block && lessened > 0 && f.Shield(c) >= 0
		if d.verb == fight.Block && !shielded {
			left = lessened
		}
		for _, b := range t.kits[c.ID-1].defenseBoosts {
			if b.power != nil && (!c.MayUse(b.power) || !f.Serves(c, a, b.power)) {
				continue
			}
			ease, _ := f.Foretell(c, a, b.power)
			for levels := range c.PC.Effort + 1 {
				cost, ok := budget.cost(bill{}.with(c, b.power, d.stat), d.stat.Index(), levels)
				chance := fight.Guess(a.Difficulty, ease+levels)
				if harm := game.Times(chance, left) + game.Times(1-chance, full) + game.Times(pointWorth, cost); ok && harm < least {
					least = harm
					best.Verb = d.verb
					best.Stat = d.stat
					best.Shielded = shielded
					best.Effort = levels
					best.Using = b.using
				}
			}
		}
	}
	if best.Stat != content.Intellect { // the usual Pools go unsaid
		best.Stat = ""
	}
	return best
}

// woundCost rates how bad a wound would be, once it has moved up past the tracks that are full.
func woundCost(c *fight.Combatant, severity int) float32 {
	if severity < 0 {
		return 0
	}
	for severity < content.Major.Index() && c.Room(content.Severities[severity]) <= 0 {
		severity++
	}
	return [...]float32{1, 4, 12}[severity]
}
