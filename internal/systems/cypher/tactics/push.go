package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// knockedDown is the condition of a foe who has been pushed over.
const knockedDown = "Knocked Down"

// pushOver follows a turn's one hit with an attack that knocks that foe prone, if the side gains by that.
func (t *Tactician) pushOver(c *fight.Combatant) {
	k, hit := &t.kits[c.ID-1], t.memoryOf(c).hit
	if k.push == nil || hit == game.Nobody || c.Turn.Attacks != 1 || c.Item(c.Turn.Weapon) == nil || !t.isReady(c, k.push, nil) {
		return
	}
	foe := t.f.Who(hit)
	if !foe.Able() || foe.Is(knockedDown) != nil || t.gap(c, foe) > content.Immediate.Metres() || !t.isBetterProne(c, foe) {
		return
	}
	a := k.push.use(c)
	a.Target = foe.ID
	a.Stat = poolForEffort(c)
	if a.Stat != "" && t.try(&a) {
		t.result.Attacks++
	}
}

// isBetterProne reports whether more of a combatant's allies are at hand to a foe than are not, since it would hinder those who shoot.
func (t *Tactician) isBetterProne(c, foe *fight.Combatant) bool {
	balance := 0
	for _, ally := range t.f.Combatants {
		switch {
		case ally == c || ally.Side != c.Side || !ally.Able():
		case t.isAtHand(ally, foe):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// poolForEffort returns whichever of Might and Speed pays less for a level of Effort, or "" if neither can.
func poolForEffort(c *fight.Combatant) (best content.Stat) {
	budget := budgetOf(c, reserve)
	var least float32
	for _, stat := range [...]content.Stat{content.Might, content.Speed} {
		if points, ok := budget.cost(bill{}, stat.Index(), 1); ok && (best == "" || points < least) {
			best, least = stat, points
		}
	}
	return best
}
