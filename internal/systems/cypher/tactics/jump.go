package tactics

import (
	"iter"
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A jump takes a combatant straight to a square, whatever ground is between: a teleport, a leap or a swoop.

// mayJump reports whether a combatant has a jump ready, and the points for it.
func (t *Tactician) mayJump(c *fight.Combatant, tq *technique) bool {
	_, affordable := priceOf(c, tq)
	return affordable && c.Able() && c.Sum(content.Rooted, false).Total <= 0 && t.isReady(c, tq, nil)
}

// isFreeJump reports whether a jump leaves the action.
func (tq *technique) isFreeJump() bool { return tq.power.Use == content.Enabler }

// jump reports whether the rules allowed the power.
func (t *Tactician) jump(c *fight.Combatant, tq *technique, s step) bool {
	if s.metres == 0 || tq.power.Use != "" && !t.try(new(tq.use(c))) {
		return false
	}
	t.displace(c, s)
	return true
}

// landings yields the squares that a jump can end on.
func (t *Tactician) landings(c *fight.Combatant, tq *technique) iter.Seq[grid.Square] {
	return func(yield func(grid.Square) bool) {
		phases := tq.power.Supposes(content.ThroughWalls)
		for at := range t.f.Size.Around(c.At, tq.metres/grid.Metres) {
			open := !t.f.IsWall(at) && t.isClear(c, at) && (phases || !t.f.Parted(c.At, at))
			if open && (c.Wider == 0 || t.f.CheckCourse(&c.Token, scene.Course{To: at}) == nil) && !yield(at) {
				return
			}
		}
	}
}

// jumpTo returns the shortest jump that has a target within reach, or else the one that leaves the least way to it, with that way
// in metres.
func (t *Tactician) jumpTo(c, target *fight.Combatant, tq *technique, reach int) (best step, way int) {
	if !t.f.Mapped() {
		gap := t.gap(c, target)
		metres := max(0, min(tq.metres, gap-reach))
		return step{scene.Course{Other: target.ID, Metres: metres}, metres, gap - metres}, gap - metres - reach
	}
	to := t.cache.Costs(target.At)
	least := [2]int{math.MaxInt}
	for at := range t.landings(c, tq) {
		s := step{scene.Course{To: at}, c.At.To(at) * grid.Metres, at.To(target.At) * grid.Metres}
		if !t.cache.Sees(target.At, at) {
			s.gap = outOfSight
		}
		rank := [2]int{0, s.metres}
		if s.gap > reach {
			rank[0] = min(to.At(at), outOfSight) * grid.Metres
		}
		if slices.Compare(rank[:], least[:]) < 0 {
			best, least = s, rank
		}
	}
	return best, least[0]
}

// jumpFrom returns the jump that leaves the nearest opponent farthest off, up to some metres. It may be no jump.
func (t *Tactician) jumpFrom(c *fight.Combatant, tq *technique, most int) (best step) {
	nearest, farthest := t.nearestTo(c, c.At)
	if nearest == nil {
		return best
	}
	if !t.f.Mapped() {
		metres := max(0, min(tq.metres, most-farthest))
		return step{course: scene.Course{Other: nearest.ID, Away: true, Metres: metres}, metres: metres}
	}
	for at := range t.landings(c, tq) {
		if _, apart := t.nearestTo(c, at); apart > farthest && apart <= most {
			best, farthest = step{course: scene.Course{To: at}, metres: c.At.To(at) * grid.Metres}, apart
		}
	}
	return best
}

// jumpForFree closes with a target by a jump that leaves the action, in place of a walk that would hurry or fall short. It reports
// whether it did.
func (t *Tactician) jumpForFree(c, target *fight.Combatant, walk step) bool {
	for _, tq := range t.kits[c.ID-1].jumps {
		if !tq.isFreeJump() || tq.power.Supposes(content.AfterActing) || !t.mayJump(c, tq) {
			continue
		}
		if free, _ := t.f.Strides(c); walk.metres <= free {
			return false
		}
		if s, way := t.jumpTo(c, target, tq, t.idealReach(c, target)); way <= 0 && t.jump(c, tq, s) {
			return true
		}
	}
	return false
}

// jumpIn spends a turn that holds no attack on a jump toward a target, if that does better than a walk: it arrives where the walk
// would not or would leave it winded, or it saves more than a short move. It reports whether that settles the turn, and how.
func (t *Tactician) jumpIn(c, target *fight.Combatant, walk step) (bool, outcome) {
	for _, tq := range t.kits[c.ID-1].jumps {
		if tq.isFreeJump() || c.Tactic == encounter.Hold || t.memoryOf(c).withdrawn && t.hasComrade(c) || !t.mayJump(c, tq) {
			continue
		}
		reach := t.idealReach(c, target)
		s, way := t.jumpTo(c, target, tq, reach)
		short := content.Short.Metres()
		arrives := way <= 0 && (walk.gap > reach || walk.metres > short)
		if s.metres == 0 || t.gap(c, target) <= reach || !arrives && way+short >= t.way(c, target)-walk.metres {
			continue
		}
		if use := tq.use(c); tq.power.Use != "" && !t.f.IsTimely(c, &use) && t.actLast(c) == putOff {
			return true, putOff
		}
		if t.jump(c, tq, s) {
			return true, played
		}
	}
	return false, played
}

// jumpAway takes a combatant who is near death out of a melee, while another player character fights on. It reports whether that
// took the action.
func (t *Tactician) jumpAway(c *fight.Combatant) bool {
	for _, tq := range t.kits[c.ID-1].jumps {
		threatened := t.holds(content.NearDeath, tq.power, c, c, nil) && t.foesWithin(c, content.Immediate.Metres()) > 0
		if tq.isFreeJump() || !threatened || t.isAloft(c) || !t.hasComrade(c) || !t.mayJump(c, tq) {
			continue
		}
		if s := t.jumpFrom(c, tq, content.VeryLong.Metres()); s.metres > content.Immediate.Metres() && t.jump(c, tq, s) {
			t.memoryOf(c).withdrawn = true
			return true
		}
	}
	return false
}

// jumpAfterActing ends a turn with a free jump to the range of a combatant's best attack: nearer if its target is beyond that, and
// away if it shoots and has a foe at hand.
func (t *Tactician) jumpAfterActing(c *fight.Combatant) {
	for _, tq := range t.kits[c.ID-1].jumps {
		if !tq.power.Supposes(content.AfterActing) || c.Tactic == encounter.Hold || !t.mayJump(c, tq) {
			continue
		}
		target := t.target(c)
		if target == nil {
			return
		}
		near := content.Immediate.Metres()
		reach := t.kits[c.ID-1].reachOfWeapon(c.Turn.Weapon)
		if t.gap(c, target) > reach {
			s, _ := t.jumpTo(c, target, tq, reach)
			t.jump(c, tq, s)
		} else if reach > near && t.foesWithin(c, near) > 0 {
			t.jump(c, tq, t.jumpFrom(c, tq, reach))
		}
	}
}

// reachOfWeapon returns that of the arm of a name, or else the longest.
func (k *kit) reachOfWeapon(name string) int {
	if i := slices.IndexFunc(k.arms, func(m arm) bool { return m.name == name }); i >= 0 {
		return k.arms[i].reach
	}
	return k.longestReach()
}

// liftFollower has a machine fly to its target, if its leader has given it the means and a walk would hurry it or fall short.
// It reports whether it did.
func (t *Tactician) liftFollower(c, target *fight.Combatant, walk step, reach int) bool {
	if c.Bond.Leader == game.Nobody || int(c.Bond.Leader) > len(t.kits) || !slices.Contains(c.NPC.Tags, "machine") {
		return false
	}
	lift := t.kits[c.Bond.Leader-1].lift
	if free, _ := t.f.Strides(c); lift == nil || walk.metres <= free {
		return false
	}
	s, way := t.jumpTo(c, target, lift, reach)
	return way <= 0 && t.jump(c, lift, s)
}
