package tactics

import (
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// outOfSight is beyond any range.
const outOfSight = 1 << 20

// A step is a move, which is none if it has no metres, and how far a target then is.
type step struct {
	course      scene.Course
	metres, gap int
}

// gap returns the range of an attack from where a combatant stands.
func (t *Tactician) gap(c, target *fight.Combatant) int {
	if t.f.Mapped() && !t.cache.Sees(target.At, c.At) {
		return outOfSight
	}
	return t.f.Distance(&c.Token, &target.Token)
}

// way returns the metres of walking to a target.
func (t *Tactician) way(c, target *fight.Combatant) int {
	if !t.f.Mapped() || !t.f.HasWalls() {
		return t.f.Distance(&c.Token, &target.Token)
	}
	return min(t.cache.Costs(target.At).At(c.At), outOfSight) * grid.Metres
}

// screened reports whether painted cover hinders a shot.
func (t *Tactician) screened(from, to grid.Square) bool {
	return from.To(to)*grid.Metres > content.Immediate.Metres() && t.f.Screened(from, to)
}

// exposure ranks a square to shoot from, lowest first: a clear shot matters most, and then cover of one's own.
func (t *Tactician) exposure(at, target grid.Square) (rank int) {
	if t.screened(at, target) {
		rank = 2
	}
	if !t.screened(target, at) {
		rank++
	}
	return rank
}

// stepTo returns the best move of at most some metres that has a target within reach, which may be no move. Failing
// that, it returns the one that gets nearest. Only those who shoot mind cover.
func (t *Tactician) stepTo(c, target *fight.Combatant, reach, metres int) step {
	f := t.f
	stay := step{gap: t.gap(c, target)}
	wary := reach > content.Immediate.Metres() && len(f.Screens) > 0
	if metres <= 0 || stay.gap <= reach && (!wary || t.exposure(c.At, target.At) == 0) {
		return stay
	}
	if !f.Mapped() {
		metres = min(metres, stay.gap-reach)
		return step{scene.Course{Other: target.ID, Metres: metres}, metres, stay.gap - metres}
	}
	steps := metres / grid.Metres
	from := t.cache.Costs(c.At)
	to := t.cache.Costs(target.At)
	best := stay
	least := [4]int{math.MaxInt}
	for at := range f.Size.Around(c.At, steps) {
		cost := from.At(at)
		gap := at.To(target.At) * grid.Metres
		if cost > steps {
			continue
		}
		if !t.cache.Sees(target.At, at) {
			gap = outOfSight
		}
		dx, dy := at[0]-target.At[0], at[1]-target.At[1]
		rank := [4]int{1, to.At(at), cost, dx*dx + dy*dy} // the last keeps it from drifting sideways
		if gap <= reach {
			rank[0], rank[1] = 0, 0
			if wary {
				rank[1] = t.exposure(at, target.At)
			}
		}
		if slices.Compare(rank[:], least[:]) < 0 && (at == c.At || t.isClear(c, at)) {
			best, least = step{scene.Course{To: at}, cost * grid.Metres, gap}, rank
		}
	}
	return best
}

func (t *Tactician) isClear(c *fight.Combatant, at grid.Square) bool {
	return t.f.Occupant(at) == nil && !t.f.IsHarmful(c, at)
}

// approach returns a free move if that brings a target within reach, and otherwise a short one. It returns a long one,
// which leaves the mover winded, only if another short move next turn would still not be enough.
func (t *Tactician) approach(c, target *fight.Combatant, reach int) step {
	free, most := t.f.Strides(c)
	short := content.Short.Metres()
	if s := t.stepTo(c, target, reach, min(free, most)); s.gap <= reach {
		return s
	}
	if t.way(c, target) <= 2*short+reach {
		most = min(most, short-c.Turn.Moved)
	}
	return t.stepTo(c, target, reach, most)
}

// improvePosition returns a free move toward cover or a clear shot, for someone who has a target within reach or is holding its ground.
func (t *Tactician) improvePosition(c, target *fight.Combatant, reach int) step {
	free, most := t.f.Strides(c)
	if t.gap(c, target) > reach {
		free = 0
	}
	return t.stepTo(c, target, reach, min(free, most))
}

func (t *Tactician) take(c *fight.Combatant, s step) bool {
	return s.metres > 0 && t.do(&fight.Action{Verb: fight.Move, Actor: c.ID, Course: s.course})
}

// hasten uses a power that takes a combatant farther, if its move would leave it hurried or short of its target. The arm is
// what it would attack with after the move, or nil. It reports whether it used one.
func (t *Tactician) hasten(c *fight.Combatant, s step, m *arm) bool {
	free, _ := t.f.Strides(c)
	if s.metres <= free {
		return false
	}
	for _, tq := range t.kits[c.ID-1].movers {
		takesAction := tq.power.Use == content.Action && !tq.power.Enables() && !tq.gives(content.ExtraActions)
		bareHanded := tq.power.Supposes(content.BareHandsNext)
		switch {
		case takesAction && (m != nil || s.metres <= content.Short.Metres()), bareHanded && m != nil && m.name != content.BareHands, !t.isReady(c, tq, nil):
			continue
		}
		if _, affordable := priceOf(c, tq); affordable && t.try(new(tq.use(c))) {
			if bareHanded {
				t.memoryOf(c).bareHanded = t.f.Round
			}
			return true
		}
	}
	return false
}

// runOverRough uses a power that crosses rough ground, if that spares a combatant hurrying or brings its target within reach.
// It reports whether it did.
func (t *Tactician) runOverRough(c, target *fight.Combatant, s step) bool {
	footing := t.kits[c.ID-1].footing
	if footing == nil || s.metres == 0 || len(t.f.Rough) == 0 || !t.isReady(c, footing, nil) {
		return false
	}
	ground := t.f.Ground(nil)
	ground.Rough = nil
	t.swapCaches()
	t.cache.Open(ground)
	reach := t.idealReach(c, target)
	quick := t.approach(c, target, reach)
	free, _ := t.f.Strides(c)
	helps := quick.gap <= reach && (s.gap > reach || stridesOf(quick, free) < stridesOf(s, free))
	if _, affordable := priceOf(c, footing); helps && affordable && t.try(new(footing.use(c))) {
		return true
	}
	t.openCache()
	return false
}

// stridesOf ranks what a step costs its turn: 0 if it is free, 1 if it hurries, and 2 if it is a run that takes the action.
func stridesOf(s step, free int) int {
	switch {
	case s.metres <= free:
		return 0
	case s.metres <= content.Short.Metres():
		return 1
	}
	return 2
}

// idealReach returns that of a player character's best attack on a target, wherever that is.
func (t *Tactician) idealReach(c, target *fight.Combatant) int {
	if ideal := t.best(c, target, 0, 0); ideal.arm != nil {
		return ideal.arm.reach
	}
	return content.Immediate.Metres()
}

// openCache readies the cache of paths and sight for the map as it now is.
func (t *Tactician) openCache() {
	if t.smoothed {
		t.swapCaches()
	}
	if t.f.Mapped() {
		t.cache.Open(t.f.Ground(nil))
	}
}

// swapCaches changes between the cache for the map as it is, and the one for the map with no rough ground.
func (t *Tactician) swapCaches() {
	t.cache, t.spare = t.spare, t.cache
	t.smoothed = !t.smoothed
}
