package tactics

import (
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// An occasion is when a ward is raised.
type occasion uint8

const (
	beforehand occasion = iota // it lasts for hours, so it would be up already
	atOnce                     // it takes no action
	whenIdle                   // it takes the action, which an attack is worth more than
)

func occasionOf(ward *content.Power) occasion {
	switch {
	case ward.Grants.Until == content.TenHours || ward.Grants.Until == content.OneHour:
		return beforehand
	case ward.Enables():
		return atOnce
	}
	return whenIdle
}

// raise starts the wards that suit an occasion, and reports whether that took the action.
func (t *Tactician) raise(c *fight.Combatant, now occasion) bool {
	for _, ward := range t.kits[c.ID-1].wards {
		if occasionOf(ward) != now || !c.MayUse(ward) {
			continue
		}
		budget := budgetOf(c, reserve)
		if _, ok := budget.cost(bill{}.with(c, ward, ""), 0, 0); ok && t.do(&fight.Action{Verb: fight.Use, Actor: c.ID, Item: ward.Name}) && now == whenIdle {
			return true
		}
	}
	return false
}

// healIfNeeded spends the action on a rally or a recovery if the moderate track is full, which hinders every roll, or if the Pools
// are nearly empty. It does so more readily when there is nothing to attack.
func (t *Tactician) healIfNeeded(c *fight.Combatant, idle bool) bool {
	const worthRecovering = 6
	hurt := c.Wounds[content.Moderate.Index()] > 0 && (idle || c.Room(content.Moderate) <= 0)
	if hurt && c.Pools[0] >= c.RallyCost(content.Moderate) {
		return t.do(&fight.Action{Verb: fight.Rally, Actor: c.ID, Severity: content.Moderate})
	}
	spent := c.Pools[0]+c.Pools[1] < reserve || (idle || hurt) && c.LackingInAll() >= worthRecovering
	return spent && c.RecoveriesLeft(content.OneAction) > 0 && t.do(&fight.Action{Verb: fight.Recover, Actor: c.ID, Recovery: content.OneAction})
}

// shares puts recovered points toward a rally if one is wanted, and then into whichever Pool is lowest.
func shares(c *fight.Combatant, points int) (shares [3]int) {
	if c.Room(content.Moderate) <= 0 {
		shares[0] = max(0, min(points, c.Lacking(content.Might), c.RallyCost(content.Moderate)-c.Pools[0]))
	}
	for range points - shares[0] {
		var lowest *int
		least := 0
		for i, stat := range content.Stats {
			if shares[i] < c.Lacking(stat) && (lowest == nil || c.Pools[i]+shares[i] < least) {
				lowest, least = &shares[i], c.Pools[i]+shares[i]
			}
		}
		if lowest != nil {
			*lowest++
		}
	}
	return shares
}
