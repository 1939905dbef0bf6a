package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// trailWorth returns that of a trail to a combatant who is about to step away, from the foes who would follow it hand to hand.
func (t *Tactician) trailWorth(c *fight.Combatant, zone *content.Zone) (worth float32) {
	near := content.Immediate.Metres()
	free, _ := t.f.Strides(c)
	if c.Tactic == encounter.Hold || free == 0 || zone == nil {
		return 0
	}
	var trail []grid.Square
	if t.f.Mapped() {
		if trail = t.wayBack(c, free); trail == nil {
			return 0
		}
	}
	for _, foe := range t.f.Combatants {
		if !isFoeOf(c, foe) || foe.LongestReach() > near || t.gap(c, foe)+free <= near || t.isNearerToAlly(c, foe, free) {
			continue
		}
		if trail != nil && !t.mustCross(foe, trail, trail[len(trail)-1]) {
			continue
		}
		if trail != nil && t.cutsOffAlly(c, foe, trail) {
			return 0
		}
		harm := float32(max(0, zone.Crossing-foe.Armor(0)))
		if left := t.f.Catalog.Conditions.Must(zone.Leaves); left != nil {
			harm += game.Times(harmOf(foe, left.Effects), t.roundsLeft(c))
		}
		worth += min(harm, float32(foe.Health))
	}
	return worth
}

// wayBack returns the squares of a combatant's step away, from where it stands to where it would stop, or nil if it has none.
func (t *Tactician) wayBack(c *fight.Combatant, metres int) []grid.Square {
	s := t.stepAway(c, metres)
	if s.metres == 0 {
		return nil
	}
	return append([]grid.Square{c.At}, t.f.Route(&c.Token, s.course.To, t.f.Ground(nil))...)
}

// mustCross reports whether the trail along a way would leave someone no way round to a square, or none within a short move more.
func (t *Tactician) mustCross(c *fight.Combatant, way []grid.Square, to grid.Square) bool {
	straight, reached := t.f.Walk(&c.Token, to, t.f.Ground(nil))
	round, open := t.f.Walk(&c.Token, to, t.f.Ground(way[:len(way)-1]))
	return reached && (!open || round > straight+content.Short.Metres())
}

// cutsOffAlly reports whether an ally who fights hand to hand would have to cross the trail along a way, to get at a foe.
func (t *Tactician) cutsOffAlly(c, foe *fight.Combatant, way []grid.Square) bool {
	return t.anyone(func(ally *fight.Combatant) bool {
		if ally == c || ally.Side != c.Side || !ally.Able() {
			return false
		}
		reach := ally.LongestReach()
		if ally.PC != nil {
			reach = t.kits[ally.ID-1].longestReach()
		}
		return reach <= content.Immediate.Metres() && t.mustCross(ally, way, foe.At)
	})
}

// isNearerToAlly reports whether a foe would go for someone else, once a combatant was some metres farther off.
func (t *Tactician) isNearerToAlly(c, foe *fight.Combatant, farther int) bool {
	return t.anyone(func(ally *fight.Combatant) bool {
		return ally != c && ally.Side == c.Side && ally.Able() && t.gap(foe, ally) < t.gap(foe, c)+farther
	})
}

// layTrail ends the turn in which a combatant has started a trail with a free move away.
func (t *Tactician) layTrail(c *fight.Combatant) {
	m := t.memoryOf(c)
	for _, ward := range t.kits[c.ID-1].wards {
		if m.trail != nil || !ward.power.Supposes(content.LeadOver) || c.Is(ward.power.Name) == nil {
			continue
		}
		if free, most := t.f.Strides(c); t.take(c, t.stepAway(c, min(free, most))) {
			m.trail = ward.power
		}
	}
}

// crossTrail has an NPC who has just closed with a target cross that target's trail. It knows better the next time.
// On a map the rules see to that.
func (t *Tactician) crossTrail(c, target *fight.Combatant) {
	if t.f.Mapped() || !t.hasMemory(c) || !t.hasMemory(target) {
		return
	}
	trail, m := t.memoryOf(target).trail, t.memoryOf(c)
	if trail != nil && !m.crossed && target.Is(trail.Name) != nil && t.isAtHand(c, target) {
		m.crossed = t.try(&fight.Action{Verb: fight.Cross, Actor: c.ID, Item: trail.Name})
	}
}
