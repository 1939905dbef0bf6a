package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// fallBack ends a player character's turn with a free move away from the opponents. A cunning one does so when it is the most
// hurt of the party, so that they find someone else nearer. So does anyone with a power that rewards getting away from one.
func (t *Tactician) fallBack(c *fight.Combatant) {
	threatened := t.kits[c.ID-1].fallsBack && c.Tactic != encounter.Hold && t.foesWithin(c, content.Immediate.Metres()) > 0
	if !threatened && (c.Tactic != encounter.Cunning || !t.isMostHurt(c)) {
		return
	}
	free, most := t.f.Strides(c)
	if t.take(c, t.stepAway(c, min(free, most))) && threatened {
		t.memoryOf(c).fellBack = t.f.Round
	}
}

// sidestep has the most hurt of the party get away from the opponents after a dodge, if a power allows.
func (t *Tactician) sidestep(c *fight.Combatant) {
	sidesteps := t.kits[c.ID-1].sidesteps
	if len(sidesteps) == 0 || c.Tactic == encounter.Hold || !t.isMostHurt(c) || t.f.Turn() == c.ID {
		return
	}
	tq := t.worthUsing(c, sidesteps, t.dangerTo(c))
	if free, _ := t.f.Strides(c); tq == nil || t.stepAway(c, min(free, content.Immediate.Metres())).metres == 0 || !t.try(new(tq.use(c))) {
		return
	}
	_, most := t.f.Strides(c)
	t.take(c, t.stepAway(c, most))
}

// stepAway returns the move of at most some metres that leaves the nearest opponent farthest off, which may be no move.
func (t *Tactician) stepAway(c *fight.Combatant, metres int) (best step) {
	f := t.f
	nearest, farthest := t.nearestTo(c, c.At)
	switch {
	case nearest == nil || metres <= 0:
		return best
	case !f.Mapped():
		return step{course: scene.Course{Other: nearest.ID, Away: true, Metres: metres}, metres: metres}
	}
	for _, spot := range t.cache.Nearby(c.At, 1, min(metres/grid.Metres, grid.Near)) {
		if _, apart := t.nearestTo(c, spot.At()); apart > farthest && t.isClear(c, spot.At()) {
			best, farthest = step{course: scene.Course{To: spot.At()}, metres: metres}, apart
		}
	}
	return best
}

func (t *Tactician) isMostHurt(c *fight.Combatant) bool {
	hurt, friends := t.seemsHurt(c), 0
	for _, other := range t.f.Combatants {
		if other == c || other.Side != c.Side || !other.Able() {
			continue
		}
		if t.seemsHurt(other) >= hurt {
			return false
		}
		friends++
	}
	return friends > 0
}

// liesLow has a player character who is near death sit the fight out in a power that protects it, for as long as another player
// character fights on. It reports whether that takes the turn.
func (t *Tactician) liesLow(c *fight.Combatant) bool {
	refuges := t.kits[c.ID-1].refuges
	if len(refuges) == 0 {
		return false
	}
	needed := !t.anyone(func(other *fight.Combatant) bool {
		return isComrade(c, other) && t.refugeOf(other) == nil && !t.isHidden(other)
	})
	if refuge := t.refugeOf(c); refuge != nil {
		return !needed || !t.try(&fight.Action{Verb: fight.Stop, Actor: c.ID, Item: refuge.power.Name})
	}
	tq := t.worthUsing(c, refuges, woundWorth[content.Major.Index()])
	if needed || tq == nil {
		return false
	}
	if tq.power.Supposes(content.SlipAway) {
		watcher := t.keenestFoe(c)
		return watcher != nil && t.hideFrom(c, watcher, tq.power.Alone)
	}
	return t.try(new(tq.use(c)))
}

// refugeOf returns what a combatant is lying low in, or nil.
func (t *Tactician) refugeOf(c *fight.Combatant) *technique {
	if int(c.ID) > len(t.kits) { // it was summoned, or this is a turn at the table
		return nil
	}
	refuges := t.kits[c.ID-1].refuges
	if i := slices.IndexFunc(refuges, func(tq *technique) bool { return c.Is(tq.power.Name) != nil }); i >= 0 {
		return refuges[i]
	}
	return nil
}

// isProof reports whether a combatant is lying low where wounds hardly reach it, or where it cannot be seen. Opponents then leave it alone.
func (t *Tactician) isProof(c *fight.Combatant) bool {
	refuge := t.refugeOf(c)
	return refuge != nil && (refuge.gives(content.WoundSteps) || refuge.power.Supposes(content.WeakEvil) || refuge.power.Supposes(content.Intangible))
}
