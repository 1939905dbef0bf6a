package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// step does the next thing in a turn, and reports whether there was one. If only is set, it attacks no other target.
func (t *Tactician) step(c, only *fight.Combatant) bool {
	if !c.Turn.Acted && (t.putOutOrPickUp(c) || only == nil && t.rescue(c)) {
		return true
	}
	if c.Tactic == encounter.Cunning {
		return t.cunningStep(c, only)
	}
	if !mayAttack(c) {
		return t.duck(c)
	}
	here := t.aim(c, only)
	foe := only
	if foe == nil {
		foe = here.target
	}
	if foe == nil {
		foe, _ = t.nearest(c, false)
	}
	if foe == nil || !t.opposes(c, foe) {
		return t.duck(c)
	}
	if here.arm == nil && slices.ContainsFunc(t.arms, func(a arm) bool { return a.spent }) { // reloading needs no line of sight
		if blind := t.best(c, foe, t.f.Distance(&c.Token, &foe.Token)); blind.arm != nil && blind.arm.spent {
			here = blind
		}
	}
	switch {
	case here.worth == 0 && t.peek(c, foe):
		return true
	case c.Turn.Moved == 0 && c.Tactic != encounter.Hold && t.closeIn(c, foe, here.worth):
		return true
	case here.worth > 0:
		return t.strike(c, here)
	case t.breach(c, foe):
		return true
	case c.Turn.Acted:
		return t.duck(c)
	case c.Is(content.Prone):
		return t.do(&fight.Action{Verb: fight.GetUp, Actor: c.ID})
	case c.Grappled():
		return t.do(&fight.Action{Verb: fight.Escape, Actor: c.ID, Target: c.ID})
	}
	return c.Tactic != encounter.Hold && t.advance(c, &foe.Token)
}

// putOutOrPickUp puts out a fire, or picks up a dropped weapon that is underfoot and that it has the hands for.
func (t *Tactician) putOutOrPickUp(c *fight.Combatant) bool {
	if len(c.Conditions) > 0 && t.f.Burning(c) {
		return t.do(&fight.Action{Verb: fight.Extinguish, Actor: c.ID, Target: c.ID})
	}
	w := &c.Weapons[0]
	if !w.Dropped || w.At.To(c.At) > 1 {
		return false
	}
	lifted := *w
	lifted.Dropped = false
	if !t.f.Wieldable(c, &lifted) || !t.do(&fight.Action{Verb: fight.PickUp, Actor: c.ID, Weapon: w.Name}) {
		return false
	}
	t.prepare(c)
	return true
}

// rescue goes to a dying friend who is within a move and stabilizes them, if the odds are fair.
// A Combat Number says nothing of first aid, so those who have one fight on.
func (t *Tactician) rescue(c *fight.Combatant) bool {
	const fairBase = 9
	f := t.f
	if c.CombatNumber > 0 {
		return false
	}
	for _, friend := range t.side(c).members {
		if friend.HP > 0 || friend.Dead {
			continue
		}
		if max(f.SkillSum(c, content.FirstAid, 0, nil, false).Total, f.SkillSum(c, content.Paramedic, 0, nil, false).Total) < fairBase {
			return false
		}
		metres := f.Distance(&c.Token, &friend.Token)
		if metres <= scene.Reach && f.Sees(c, friend) {
			return t.do(&fight.Action{Verb: fight.Stabilize, Actor: c.ID, Target: friend.ID, Luck: min(c.Luck, 3)})
		}
		if c.Turn.Moved == 0 && metres <= f.MetresLeft(c)+scene.Reach && t.walk(c, fight.Move, &friend.Token, f.MetresLeft(c)) {
			return true
		}
	}
	return false
}
