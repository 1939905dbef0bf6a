package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// cunningTarget returns the opponent who looks most hurt, of those that a combatant can attack this turn, or else the nearest.
// All of a side break ties alike, so their attacks gather on one.
func (t *Tactician) cunningTarget(c *fight.Combatant) (target *fight.Combatant) {
	reach := t.reachThisTurn(c)
	var least [2]int
	for _, other := range t.f.Combatants {
		if !t.canFight(c, other) {
			continue
		}
		metres := t.gap(c, other)
		if metres == outOfSight {
			metres += t.way(c, other)
		}
		rank := [2]int{max(metres, reach), -t.seemsHurt(other)}
		if target == nil || slices.Compare(rank[:], least[:]) < 0 {
			target, least = other, rank
		}
	}
	return target
}

// reachThisTurn returns how far off a combatant can attack, after the move that it is free to make.
func (t *Tactician) reachThisTurn(c *fight.Combatant) int {
	reach := max(c.LongestReach(), content.Immediate.Metres())
	if c.PC != nil && len(t.kits) > 0 {
		if _, metres := t.nearestTo(c, c.At); metres <= reach { // in a melee, it may be hemmed in, and its best attack is at hand
			return reach
		}
		reach = max(reach, t.kits[c.ID-1].longestReach())
	}
	free, _ := t.f.Strides(c)
	if c.Turn.Moved > 0 {
		return reach
	}
	return reach + free
}

// seemsHurt goes by what anyone can see: the wounds that a player character has taken, and whether an NPC is hurt or badly hurt.
func (t *Tactician) seemsHurt(c *fight.Combatant) int {
	if c.PC != nil {
		return c.Wounds[0] + 3*c.Wounds[1] + 9*c.Wounds[2]
	}
	switch some, badly := t.f.Hurt(c.ID); {
	case badly:
		return 2
	case some:
		return 1
	}
	return 0
}

// nearestTo returns the opponent who would be nearest to a combatant on a square, with the metres between them.
func (t *Tactician) nearestTo(c *fight.Combatant, at grid.Square) (nearest *fight.Combatant, metres int) {
	for _, other := range t.f.Combatants {
		if !t.canFight(c, other) {
			continue
		}
		apart := at.To(other.Nearest(at)) * grid.Metres
		if !t.f.Mapped() {
			apart = t.f.Distance(&c.Token, &other.Token)
		}
		if nearest == nil || apart < metres {
			nearest, metres = other, apart
		}
	}
	return nearest, metres
}

// canFight reports whether another is an opponent whom a combatant could make for now.
func (t *Tactician) canFight(c, other *fight.Combatant) bool {
	return t.mayFight(c, other) && !t.hasLost(c, other)
}

func (t *Tactician) mayFight(c, other *fight.Combatant) bool {
	if !c.Opposes(&other.Token) || !other.Able() || t.obstructs && t.isBeyond(c, other) {
		return false
	}
	return other.PC == nil || c.PC == nil && !t.isProof(other) && !t.isHidden(other)
}
