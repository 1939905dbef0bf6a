package tactics

import (
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

type outcome bool

const (
	played outcome = false
	putOff outcome = true
)

// mostAttacks ends a turn whatever a pack may grant.
const mostAttacks = 10

// target returns the nearest opponent and, among those as near as each other, the one closest to falling.
// NPCs share their attacks out instead.
func (t *Tactician) target(c *fight.Combatant) (target *fight.Combatant) {
	if c.Tactic == encounter.Cunning {
		return t.cunningTarget(c)
	}
	least := 0
	for i := range t.f.Combatants {
		other := t.f.Combatants[(i+int(c.ID)+t.f.Round)%len(t.f.Combatants)]
		if !t.canFight(c, other) {
			continue
		}
		metres := t.gap(c, other)
		if metres == outOfSight {
			metres += t.way(c, other)
		}
		if rank := max(metres, content.Immediate.Metres())*character.MaxPoints + other.Health; target == nil || rank < least {
			target, least = other, rank
		}
	}
	return target
}

// act is a player character's turn.
func (t *Tactician) act(c *fight.Combatant) outcome {
	if c.Turn.Acted || t.target(c) == nil {
		return played
	}
	t.tried = t.tried[:0]
	t.cureForFree(c)
	t.raise(c, atOnce)
	t.favorFollowers(c)
	if t.obstructs {
		t.flyOrLand(c)
		t.delayForFree(c)
	}
	t.strikeForFree(c)
	if t.spendAction(c) == putOff {
		return putOff
	}
	if c.Able() { // some powers can only follow an attack or a move
		t.pushOver(c)
		t.strikeForFree(c)
		t.raise(c, atOnce)
		t.cureForFree(c)
		t.boast(c)
		t.hide(c)
	}
	return played
}

// spendAction does whichever is worth most: an attack, a cure, a ward or help.
func (t *Tactician) spendAction(c *fight.Combatant) outcome {
	target := t.target(c)
	if target == nil || !c.Able() || t.shakeOff(c, content.Action) {
		return played
	}
	other := t.bestCure(c, true)
	if other.worth < woundWorth[content.Moderate.Index()]/2 && t.healIfNeeded(c, false) {
		t.closeIn(c, target)
		return played
	}
	if ward := t.bestWard(c); ward.worth > other.worth {
		other = ward
	}
	if help := t.bestHelp(c); help.worth > other.worth {
		other = help
	}
	if ploy := t.bestPloy(c, target); ploy.worth > other.worth {
		other = ploy
	}
	s, best := t.plan(c, target)
	if t.memoryOf(c).withdrawn && t.hasComrade(c) {
		s, best = step{}, t.best(c, target, t.gap(c, target), 0)
	}
	if t.jumpAway(c) {
		return played
	}
	if other.worth > best.worth {
		if !t.f.IsTimely(c, &other.action) {
			return t.actLast(c)
		}
		t.do(&other.action)
		t.press(c)
		return played
	}
	if best.worth == 0 && t.aim(c, target) {
		return played
	}
	if t.hasten(c, s, best.arm) || t.runOverRough(c, target, s) || t.jumpForFree(c, target, s) {
		s, best = t.plan(c, target)
	}
	if best.worth == 0 {
		if jumped, turn := t.jumpIn(c, target, s); jumped {
			return turn
		}
		// Acting after a move would leave it hurried for the next turn's attack.
		if !t.take(c, s) && !c.Turn.Acted {
			t.healIfNeeded(c, true)
		}
		return played
	}
	if a := t.action(c, target, &best); !t.f.IsTimely(c, &a) { // before moving, or it is too late
		return t.actLast(c)
	}
	if t.take(c, s) && c.Able() {
		best = t.best(c, target, t.gap(c, target), 0)
	}
	if best.worth > 0 && c.Able() && t.strike(c, target, &best, asAction) {
		t.press(c)
	}
	return played
}

// bestPloy returns the best use of the action that neither harms nor heals: a delay, a shove, or spurring an ally on.
func (t *Tactician) bestPloy(c, target *fight.Combatant) (best deed) {
	k := &t.kits[c.ID-1]
	if len(k.delays) == 0 && k.shove == nil && k.spur == nil {
		return best
	}
	for _, d := range [...]deed{t.bestDelay(c, content.Action), t.weighShove(c, target), t.weighSpur(c)} {
		if d.worth > best.worth && t.isAllowed(c, &d.action) {
			best = d
		}
	}
	return best
}

// closeIn follows a rally with a move toward a target that is out of reach, if a power makes that free.
func (t *Tactician) closeIn(c, target *fight.Combatant) {
	k := &t.kits[c.ID-1]
	if len(k.movers) == 0 || c.Tactic == encounter.Hold {
		return
	}
	if s := t.approach(c, target, k.longestReach()); t.hasten(c, s, nil) {
		t.take(c, s)
	}
}

func (t *Tactician) actLast(c *fight.Combatant) outcome {
	return outcome(t.try(&fight.Action{Verb: fight.ActLast, Actor: c.ID}))
}

// press makes the further attacks that a turn holds.
func (t *Tactician) press(c *fight.Combatant) {
	for range mostAttacks {
		if !c.Able() || !t.mayGoOn(c) {
			return
		}
		target := t.target(c)
		if target == nil {
			return
		}
		if best := t.best(c, target, t.gap(c, target), 0); best.worth == 0 || !t.strike(c, target, &best, asAction) {
			return
		}
	}
}

// plan returns a player character's move, and the attack that can follow it, if any.
func (t *Tactician) plan(c, target *fight.Combatant) (step, choice) {
	gap := t.gap(c, target)
	near := content.Immediate.Metres()
	stay := step{gap: gap}
	if c.Tactic == encounter.Charge {
		s := t.approach(c, target, near)
		return s, t.best(c, target, s.gap, s.metres)
	}
	here := t.best(c, target, gap, 0)
	if c.Tactic != encounter.Hold && (gap > near || here.worth == 0) {
		// It moves to the range of its best attack if that is free. It hurries there only if that attack is much better.
		const worthHurrying = 2
		free, _ := t.f.Strides(c)
		if ideal := t.best(c, target, 0, 0); ideal.worth > here.worth {
			s := t.approach(c, target, ideal.arm.reach)
			there := t.best(c, target, s.gap, s.metres)
			if here.worth == 0 || there.worth > here.worth && (s.metres <= free || there.worth > worthHurrying*here.worth) {
				return s, there
			}
		}
	}
	if here.worth == 0 {
		return stay, here
	}
	s := t.improvePosition(c, target, here.arm.reach)
	if s.metres == 0 {
		return s, here
	}
	if a := t.action(c, target, &here); s.metres > t.f.Leeway(c, &a) {
		return stay, here
	}
	return s, here
}
