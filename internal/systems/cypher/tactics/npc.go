package tactics

import (
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// npcTurn is an NPC's turn.
func (t *Tactician) npcTurn(c *fight.Combatant) {
	target := t.target(c)
	if target == nil || c.Pacified() || c.Controlled() {
		return
	}
	s, reach := t.npcMove(c, target)
	if t.obstructs && t.liftFollower(c, target, s, reach) {
		s = step{}
	}
	if t.take(c, s) {
		t.crossTrail(c, target)
		if t.gap(c, target) > reach {
			target = t.target(c) // its way may have led past another
		}
	}
	if c.Turn.Acted || !c.Able() {
		return
	}
	inReach := t.gap(c, target) <= reach
	if t.struggle(c, inReach) || inReach && t.falters(c, target) {
		return
	}
	a, ok := t.npcAction(c, target, inReach)
	if t.obstructs && a.Verb == fight.Attack {
		t.aimUp(c, target, &a)
		ok = !t.hitsDecoy(target, &a)
	}
	if ok && t.do(&a) && a.Verb == fight.Attack {
		t.result.Attacks++
	}
}

// npcMove returns an NPC's move, and the metres from which it can then attack. It closes to the range of its best attack
// if that is a free move, and otherwise only as far as it must. With no named attack it fights hand to hand, unless it holds
// its ground, when it attacks as far as long range.
func (t *Tactician) npcMove(c, target *fight.Combatant) (s step, reach int) {
	reach = c.LongestReach()
	switch {
	case c.Tactic == encounter.Hold:
		if reach == 0 {
			reach = content.Long.Metres()
		}
		return t.improvePosition(c, target, reach), reach
	case reach == 0:
		reach = content.Immediate.Metres()
		return t.approach(c, target, reach), reach
	}
	ideal := t.f.BestAttack(c, target, 0).Range.Metres()
	free, _ := t.f.Strides(c)
	if s = t.approach(c, target, ideal); ideal == reach || c.Tactic == encounter.Charge || s.gap <= ideal && s.metres <= free {
		return s, reach
	}
	return t.approach(c, target, reach), reach
}

// npcAction returns what an NPC does with its action, if it has anything to do.
func (t *Tactician) npcAction(c, target *fight.Combatant, inReach bool) (a fight.Action, ok bool) {
	if ability := c.BestAbility(!inReach); ability != nil {
		return fight.Action{Verb: fight.Perform, Actor: c.ID, Task: ability.Name}, true
	}
	if !inReach {
		return a, false
	}
	a = t.f.AttackWith(c, t.f.BestAttack(c, target, t.gap(c, target)), target, t.caught)
	if c.Disarmed() && c.KindOf(a.Task).IsWeapon() {
		return fight.Action{Verb: fight.Rearm, Actor: c.ID}, true
	}
	if a.Area {
		t.caught = a.Others
	}
	return a, true
}

// falters reports whether an NPC's attack fails this round, as every other one does on whoever has charmed it.
func (t *Tactician) falters(c, target *fight.Combatant) bool {
	if !t.hasMemory(c) {
		return false
	}
	for i := range c.Active {
		if left := &c.Active[i]; left.Inflicted && left.By == target.ID && t.f.Catalog.Power(left.Name).Supposes(content.HalfFail) {
			m := t.memoryOf(c)
			m.faltered = !m.faltered
			return m.faltered
		}
	}
	return false
}
