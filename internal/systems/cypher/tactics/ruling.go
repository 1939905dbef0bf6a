package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// This file has what the rules leave to the GM, and the simulator must therefore rule on: intrusions, and which powers end a condition.

// Watch is told of a ruling by one of these verbs. The action's Item is a condition, a cypher or an ability, and its Actor is who gains
// or loses that. With Place, the Actor has been put at the end of the action's Course.
const (
	Impose fight.Verb = "impose"
	Lift   fight.Verb = "lift"
	Hand   fight.Verb = "hand"
	Teach  fight.Verb = "teach"
	Place  fight.Verb = "place"
)

func (t *Tactician) ruled(verb fight.Verb, c *fight.Combatant, item string) {
	if t.Watch != nil {
		t.Watch(fight.Action{Verb: verb, Actor: c.ID, Item: item}, nil)
	}
}

// displace puts a combatant at the end of a step that it does not walk, unless that is no step.
func (t *Tactician) displace(c *fight.Combatant, s step) {
	if s.metres == 0 {
		return
	}
	thinker := t.thinkAs(nil)
	t.f.Displace(t.f.Who(c.ID), s.course)
	if t.Watch != nil {
		t.Watch(fight.Action{Verb: Place, Actor: c.ID, Course: s.course}, nil)
	}
	t.thinkAs(thinker)
}

// offBalance is the condition that stands for every GM intrusion.
const offBalance = "Off Balance"

// intrudeOnFumble leaves a combatant off balance, if its attack has just invited a GM intrusion and cannot be rerolled.
func (t *Tactician) intrudeOnFumble(c *fight.Combatant) {
	if !t.f.Fumbled || t.f.Revising == c.ID {
		return
	}
	t.f.Fumbled = false
	if c.Able() {
		t.f.Intrude(c, offBalance)
		t.ruled(Impose, c, offBalance)
	}
}

// steady adds to an attack the power that keeps it from fumbling, if there is one for it.
func (t *Tactician) steady(c *fight.Combatant, a *fight.Action) {
	steadier := t.kits[c.ID-1].steadier
	if steadier == nil {
		return
	}
	steadied := *a
	steadied.Using = append(steadied.Using, steadier.power.Name)
	if t.allows(&steadied) {
		*a = steadied
	}
}

// An affliction is a condition, with the kind and the level of the attack that leaves it.
type affliction struct {
	condition string
	kind      content.AttackKind
	level     int
}

// noteAffliction remembers what an attack on a combatant would leave.
func (t *Tactician) noteAffliction(c *fight.Combatant, threat *fight.Action) {
	if len(t.kits[c.ID-1].remedies) == 0 || threat.Target == game.Nobody {
		return
	}
	if attack := t.f.Who(threat.Target).NPC.Attack(threat.Task); attack != nil && attack.Condition != "" {
		t.memoryOf(c).affliction = affliction{attack.Condition, attack.Kind, threat.Difficulty}
	}
}

// shakeOff ends the condition that an attack has left on a combatant, with a power of one use, if that is worth its price.
// It reports whether it did.
func (t *Tactician) shakeOff(c *fight.Combatant, use content.Use) bool {
	const actionWorth = 3
	left := t.memoryOf(c).affliction
	active := c.Is(left.condition)
	if active == nil || !c.Able() {
		return false
	}
	stake := game.Times(t.burdenOf(c, left.condition), roundsOf(active.Until, t.roundsLeft(c)))
	if use == content.Action {
		stake -= actionWorth
	}
	for _, tq := range t.kits[c.ID-1].remedies {
		if tq.power.Use != use || !tq.ends(left) || t.worthUsing(c, []*technique{tq}, stake) == nil {
			continue
		}
		a := tq.use(c)
		if tq.power.NeedsTarget() {
			a.Difficulty = left.level
		}
		if !t.try(&a) {
			continue
		}
		if a.Difficulty == 0 || t.f.Last.Success {
			t.f.Clear(c, left.condition)
			t.ruled(Lift, c, left.condition)
		}
		return true
	}
	return false
}

// burdenOf returns what a condition costs a player character in each round, leaving out any good that comes with it.
func (t *Tactician) burdenOf(c *fight.Combatant, condition string) (burden float32) {
	effects := t.f.Catalog.Conditions.Must(condition).Effects
	for i := range effects {
		burden += max(0, -t.kits[c.ID-1].gainOf(effects[i:i+1]))
	}
	return burden
}

// ends reports whether a remedy is one for an affliction. Where it has options, each is for a level as high as its cost.
func (tq *technique) ends(left affliction) bool {
	power := tq.power
	switch {
	case len(power.Ends) > 0 && !slices.Contains(power.Ends, left.condition):
		return false
	case len(power.Against) > 0 && !slices.Contains(power.Against, left.kind):
		return false
	case len(power.Options) > 0:
		return tq.extra >= left.level
	}
	return power.Reaches(left.level)
}
