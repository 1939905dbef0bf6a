package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// A Blow is how an attack on a player character went.
type Blow string

const (
	struck   Blow = "struck"
	defended Blow = "defended"
)

// The answers to an attack, or to a task that the GM calls for.
const (
	Dodge Verb = "dodge"
	Block Verb = "block"
	Try   Verb = "try"
	Yield Verb = "yield"
)

var (
	withIntellectField = verb.Flag(string(content.Intellect), "", func(d *draft) { d.Stat = content.Intellect })
	withShieldField    = verb.Flag("with shield", "", func(d *draft) { d.Shielded = true })

	dodgeAction = action{
		ID: Dodge, Label: "Dodge", Hint: "Speed. Success avoids the wound.", Tab: verb.Answers(ChooseDefense), Fields: push, Roll: rollOfAnswer,
		Cost: anAnswer, Check: (*Fight).canDefend,
	}
	blockAction = action{
		ID: Block, Tab: verb.Answers(ChooseDefense), Offer: (*draft).offerBlocks, Fields: fields{withShieldField, withIntellectField, push}, Roll: rollOfAnswer,
		Cost: anAnswer, Check: (*Fight).canDefend,
	}
	tryAction = action{
		ID: Try, Label: "Try it", Tab: verb.Answers(ChooseAttempt), Roll: rollOfAnswer,
		Fields: fields{skillField.If(func(d *draft) bool { return !d.step.Action.Defends && d.step.Action.Skill == "" }), push},
		Cost:   anAnswer, Check: (*Fight).canDefend,
	}
	yieldAction = action{
		ID: Yield, Tab: verb.Answers(ChooseDefense), Offer: (*draft).offerYielding, Fields: fields{shelterField},
		Also: offers{verb.Answers(ChooseAttempt): verb.Button[draft]("Do not try")},
		Cost: anAnswer, Check: (*Fight).canDefend,
	}
)

func (d *draft) offerBlocks(m *menu) {
	m.Add("Block").Hint = "Might. Success makes the wound one step lighter."
	if d.who().BlocksWith(content.Intellect) {
		m.Add("Block with Intellect", withIntellectField.On()).Hint = "Success makes the wound one step lighter."
	}
	if d.Shield(d.who()) >= 0 {
		m.Add("Block with a shield", withShieldField.On()).Hint = "Might. Success puts the whole wound on the shield."
	}
}

func rollOfAnswer(d *draft) (Action, []content.Stat) {
	a := d.step.Action
	a.Verb = d.Verb
	a.Shielded = d.Shielded
	if d.Verb == Block {
		return a, []content.Stat{cmp.Or(d.Stat, content.Might)}
	}
	return a, []content.Stat{cmp.Or(a.Stat, content.Speed)}
}

// copyThreat copies the details of an attack or a called task into the action that answers it.
func (a *Action) copyThreat(threat *Action) {
	a.Target = threat.Target
	a.Difficulty = threat.Difficulty
	a.Secret = threat.Secret
	a.NoDifficulty = threat.NoDifficulty
	a.Call = threat.Call
	a.Defends = threat.Defends
	a.KeepsHold = threat.KeepsHold
	a.Defies = threat.Defies
	a.Severity = threat.Severity
	a.Area = threat.Area
	a.Drains = threat.Drains
	a.Points = threat.Points
	a.Task = threat.Task
}

// canDefend turns an answer into the whole defense, or the whole task that the GM has called for.
func (f *Fight) canDefend(c *Combatant, a *Action) error {
	threat := &f.answered(a).Step.Action
	a.copyThreat(threat)
	a.Held = threat.Held
	a.Mods = slices.Concat(threat.Mods, a.Mods)
	a.Skill = cmp.Or(a.Skill, threat.Skill)
	switch {
	case a.Verb != Block:
		a.Stat = cmp.Or(threat.Stat, content.Speed)
	case a.Stat == "":
		a.Stat = content.Might
	case !c.BlocksWith(a.Stat):
		return game.Refuse("Defense", "nothing lets %s block with %s; leave it out", c.Name, names.Capital(a.Stat))
	}
	if a.Verb == Yield && a.Ally != game.Nobody {
		return f.canShelter(c, a)
	}
	if a.Shielded && f.Shield(c) < 0 {
		return game.Refuse("Shields", "%s has no shield; block without one", c.Name)
	}
	return f.canPush(c, a)
}

func (f *Fight) awaitDefense(s *Step) {
	switch c, a := f.Who(s.Action.Actor), &s.Action; {
	case !s.Answered && !c.has(content.Helpless) && a.Verb == Try:
		f.Agenda.Choose(c.ID, ChooseAttempt)
	case !s.Answered && !c.has(content.Helpless):
		f.Agenda.Choose(c.ID, ChooseDefense)
	case a.Verb == Intercept:
		f.takeAttack(c, a)
	case a.Verb == Yield && a.Ally != game.Nobody:
		f.shelter(c, a)
	case s.Answered && a.Verb != Yield && !c.Down():
		f.attempt(c, a)
	case !a.answersAttack():
		f.log.Say(game.Failure, "%s does not try.", c.Name)
		f.loseStake(c, a)
	default:
		f.log.Say(game.Plain, "%s does not defend.", c.Name)
		f.endure(c, a, "")
	}
}

// endure has a combatant take an attack without rolling, and then the further wound, if one is named.
func (f *Fight) endure(c *Combatant, a *Action, further content.Severity) {
	f.spend(c, a)
	f.markUsed(c, a)
	f.landBlow(c, a, false)
	if c.PC != nil {
		f.suffer(c, a, further)
	}
	f.useUp(c)
}

// landBlow applies an NPC's attack. A dodge avoids it, and a block makes its wound one step less severe.
func (f *Fight) landBlow(c *Combatant, a *Action, held bool) {
	if a.Target == game.Nobody {
		f.landFriendsArea(c, a, held)
		return
	}
	foe := f.Who(a.Target)
	if c.PC == nil {
		if !held {
			if _, damage := foe.NPCDamage(a); damage > 0 {
				f.hurt(foe, c, "the attack", damage)
			}
			f.leaveCondition(foe, c, a)
		}
		return
	}
	c.Attacker = a.Target // several attacks may have been waiting
	c.Blow = struck
	if held {
		c.Blow = defended
	}
	f.witnessBlow(foe, a, held)
	asked := f.asAsked(c, a)
	switch {
	case a.Drains != "":
		if !held {
			f.drain(c, &Action{Stat: a.Drains, Points: f.warded(asked, a)})
		}
	case !held && a.Severity == "" && foe.attackCalled(a.Task).Harmless:
	case !held:
		f.suffer(c, a, a.Severity)
		for range asked.effects.Total(content.ExtraWounds, f.situation(asked, a), 0) {
			f.wound(c, content.Minor)
		}
	case a.Shielded && f.Shield(c) >= 0 && a.Severity != "":
		f.woundShield(c, a.Severity)
	case a.Verb == Block:
		f.suffer(c, a, severityAt(a.Severity.Index()-1))
	}
	if !held || a.Verb == Block && !a.Shielded { // whoever blocks is still touched
		f.leaveCondition(foe, c, a)
	}
	f.answerBlow(c, a, foe)
	if c.PC.Reactions == character.Ask {
		f.Agenda.Then(Step{Kind: stepRetaliate, Action: Action{Actor: c.ID, Target: a.Target}})
	}
}

// answerBlow is what a defender's powers do once an attack is over.
func (f *Fight) answerBlow(c *Combatant, a *Action, foe *Combatant) {
	asked := f.asAsked(c, a)
	s := f.situation(asked, a)
	if s.Tags.Has(content.AgainstMelee) && !foe.Down() && asked.effects.Grants(content.Thorns, s) {
		f.hurt(c, foe, asked.effects.Source(content.Thorns, s), asked.effects.Total(content.Thorns, s, 0))
	}
	for i := 0; i < len(asked.Active); i++ { // startCondition can change the list
		active := &asked.Active[i]
		power := f.powerOf(active)
		if power != nil && power.Grants != nil && power.Grants.Backlash != "" && f.bearsOn(f.effectsOf(active), asked, a) {
			f.startCondition(c, power.Grants.Backlash)
		}
	}
}

// warded returns the Pool damage that gets through a failed defense. Against an empty Pool the damage is first capped at a
// major wound's worth, so that a ward always makes the wound less severe.
func (f *Fight) warded(c *Combatant, a *Action) int {
	points := a.Points
	ward := c.effects.Total(content.Ward, f.situation(c, a), 0)
	if ward <= 0 || a.Drains != a.Stat {
		return points
	}
	if c.Pools[a.Drains.Index()] == 0 {
		points = min(points, perSeverity*len(content.Severities))
	}
	return max(0, points-ward)
}

// BlocksWith reports whether something lets a combatant block with another Pool than Might.
func (c *Combatant) BlocksWith(stat content.Stat) bool {
	return slices.ContainsFunc(c.effects, func(e effect.Effect) bool { return e.When.Has(content.Block | stat.Tag()) })
}
