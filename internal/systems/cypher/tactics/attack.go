package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// mostBoosts is how many powers tactics bring to one attack.
const mostBoosts = 3

// A choice is an attack with a rough guess at its worth, less that of its points.
type choice struct {
	arm            *arm
	boosts         [mostBoosts]*technique
	easing, adding int
	worth          float32
}

// A moment is which of a combatant's attacks can be made now.
type moment uint8

const (
	asAction moment = iota
	forFree         // in its turn, with no action
	inReturn        // just after it has been attacked
)

// A search is for the best attack on a target at some metres, after a move of some more.
type search struct {
	c, target      *fight.Combatant
	metres, moving int
	when           moment
	budget         budget
	// unaided keeps it to weapons, with nothing brought to them.
	unaided bool
	best    choice
}

// best returns the best attack for a combatant's action.
func (t *Tactician) best(c, target *fight.Combatant, metres, moving int) choice {
	return t.find(search{c: c, target: target, metres: metres, moving: moving})
}

// find tries each arm alone and with each boost, and then adds to the best whichever further boosts improve it.
func (t *Tactician) find(s search) choice {
	if s.c.Pacified() {
		return choice{}
	}
	k := &t.kits[s.c.ID-1]
	s.budget = budgetOf(s.c, reserve)
	for i := range k.arms {
		if m := &k.arms[i]; t.suits(&s, m) {
			t.consider(&s, choice{arm: m})
			t.boost(&s, choice{arm: m}, 0)
		}
	}
	for slot := 1; slot < mostBoosts && s.best.boosts[slot-1] != nil; slot++ {
		if s.best.boosts[slot] == nil {
			t.boost(&s, s.best, slot)
		}
	}
	return s.best
}

// suits reports whether an arm is one for the search's moment and target.
func (t *Tactician) suits(s *search, m *arm) bool {
	if s.when == asAction && m.name != content.BareHands && t.memoryOf(s.c).bareHanded == t.f.Round {
		return false
	}
	if t.obstructs && m.reach <= content.Immediate.Metres() && t.memoryOf(s.c).aloft {
		return false
	}
	tq := m.technique
	if tq == nil {
		return s.when != forFree && (!m.several || s.c.Owns(m.name) && s.when == asAction && !s.unaided)
	}
	attack := tq.power.Attack
	switch {
	case s.unaided, attack.Redirects, s.when == inReturn, m.free != (s.when == forFree), !attack.Suits(s.target.NPC.Tags):
		return false
	case attack.Held && !t.f.Holds(s.c, s.target, tq.power), m.free && slices.Contains(t.tried, tq.power):
		return false
	}
	return t.isReady(s.c, tq, s.target)
}

// boost considers a choice with each boost in one of its slots.
func (t *Tactician) boost(s *search, ch choice, slot int) {
	c := s.c
	if s.unaided {
		return
	}
	for _, tq := range t.kits[c.ID-1].attackBoosts {
		brought := slices.ContainsFunc(ch.boosts[:slot], func(other *technique) bool { return other.power == tq.power })
		switch {
		case brought, tq.power.Name == ch.arm.name, tq.counters && s.when != inReturn, s.when == inReturn && slot == 0 && !tq.counters:
			continue
		case tq.power.Linked && !t.f.Holds(c, s.target, tq.power):
			continue
		case tq.again && (slot > 0 || s.when != asAction || c.Turn.Acted == tq.power.SplitsAttack()):
			continue
		}
		a := t.aimTrial(s, ch.arm)
		if tq.needsEffort {
			a.Effort = 1
		}
		if t.isReady(c, tq, s.target) && (len(tq.effects) == 0 || t.f.Serves(c, a, tq.effects)) {
			t.considerWith(s, ch, tq, slot)
		}
	}
}

// considerWith puts a boost in a slot, and in the next slot any other that it needs.
func (t *Tactician) considerWith(s *search, ch choice, tq *technique, slot int) {
	ch.boosts[slot] = tq
	if needed := tq.needs; needed != nil && s.c.Is(needed.power.Name) == nil && !slices.Contains(ch.boosts[:], needed) {
		if slot+1 == mostBoosts || !t.isReady(s.c, needed, s.target) {
			return
		}
		ch.boosts[slot+1] = needed
	}
	t.consider(s, ch)
}

func (t *Tactician) aimTrial(s *search, m *arm) *fight.Action {
	t.trial = m.action(s.c)
	t.trial.Target = s.target.ID
	return &t.trial
}

// bring puts a choice's boosts into an action. Its lists are good until the next is brought.
func (t *Tactician) bring(a *fight.Action, boosts []*technique) {
	t.using = t.using[:0]
	t.as = append(t.as[:0], a.As...)
	for _, tq := range boosts {
		if tq != nil {
			t.using = append(t.using, tq.power.Name)
			t.as = append(t.as, tq.as...)
		}
	}
	a.Using = t.using
	a.As = t.as
}

// isInTime reports whether a turn holds an attack, after the move that would come before it.
func (t *Tactician) isInTime(s *search, a *fight.Action) bool {
	f, c := t.f, s.c
	if s.when != asAction {
		return true
	}
	if moved := c.Turn.Moved + s.moving; moved > 0 && moved > f.Leeway(c, a) || (c.Turn.Moved > 0 || c.Turn.Acted) && !f.IsTimely(c, a) {
		return false
	}
	return f.HasTimeFor(c, a)
}

// consider weighs a choice, if it reaches and there is time for it.
func (t *Tactician) consider(s *search, ch choice) {
	c := s.c
	if s.when == inReturn && ch.boosts[0] == nil {
		return
	}
	a := t.aimTrial(s, ch.arm)
	t.bring(a, ch.boosts[:])
	if ch.arm.reach < s.metres && (s.metres == outOfSight || ch.boosts[0] == nil && len(c.Active) == 0 || t.f.ReachOf(c, a, ch.arm.band) < s.metres) || !t.isInTime(s, a) {
		return
	}
	if !t.gather(c, s.target, ch.arm, a) {
		return
	}
	a.Using = nil // or the rules would count what they give twice
	t.weigh(s, ch)
}

// action returns a choice as the rules take it. Its lists are good until the next search.
func (t *Tactician) action(c, target *fight.Combatant, ch *choice) fight.Action {
	a := ch.arm.action(c)
	a.Target = target.ID
	t.bring(&a, ch.boosts[:])
	t.gather(c, target, ch.arm, &a)
	a.Effort = ch.easing
	a.DamageEffort = ch.adding
	if a.Centre != nil {
		a.Target = game.Nobody
	} else if len(t.others) > 0 {
		a.Others = t.others
	}
	return a
}

// strike makes a chosen attack, and reports whether it could. If the rules refuse its powers, it falls back on a weapon.
func (t *Tactician) strike(c, target *fight.Combatant, ch *choice, when moment) bool {
	a := t.action(c, target, ch)
	if (ch.arm.technique != nil || ch.arm.several || ch.boosts[0] != nil || when != asAction) && !t.allows(&a) {
		if when != asAction {
			return false
		}
		plain := t.find(search{c: c, target: target, metres: t.gap(c, target), unaided: true})
		if plain.worth == 0 {
			return false
		}
		a = t.action(c, target, &plain)
	}
	t.steady(c, &a)
	reroll := t.readyReroll(c, ch.worth)
	made := t.do(&a)
	t.rerollFailure(c, reroll)
	if made {
		t.result.Attacks++
	}
	return made
}

// strikeForFree makes the attacks that take no action, each once in a turn.
func (t *Tactician) strikeForFree(c *fight.Combatant) {
	for slices.ContainsFunc(t.kits[c.ID-1].arms, func(m arm) bool { return m.free }) {
		target := t.target(c)
		if target == nil {
			return
		}
		best := t.find(search{c: c, target: target, metres: t.gap(c, target), when: forFree})
		if best.worth == 0 {
			return
		}
		t.tried = append(t.tried, best.arm.technique.power)
		t.strike(c, target, &best, forFree)
	}
}

// mayGoOn reports whether a player character that has acted could have another attack. It spares most turns the search.
func (t *Tactician) mayGoOn(c *fight.Combatant) bool {
	for _, tq := range t.kits[c.ID-1].attackBoosts {
		if tq.again && t.f.MayUse(c, tq.power) {
			return true
		}
	}
	return c.Bears(content.ExtraAttacks) || c.Bears(content.ExtraActions)
}
