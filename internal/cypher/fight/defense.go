package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// A Blow is how an attack on a player character went.
type Blow string

const (
	struck   Blow = "struck"
	defended Blow = "defended"
)

// face copies into an answer what it is up against.
func (a *Action) face(threat *Action) {
	a.Target, a.Difficulty, a.Secret, a.Defends = threat.Target, threat.Difficulty, threat.Secret, threat.Defends
	a.Severity, a.Area, a.Drains, a.Points = threat.Severity, threat.Area, threat.Drains, threat.Points
}

// canDefend turns an answer into the whole defense, or the whole task that the GM has called for.
func (f *Fight) canDefend(c *Combatant, a *Action) error {
	threat := &f.answered(a).Step.Action
	a.face(threat)
	a.Mods, a.Skill = slices.Concat(threat.Mods, a.Mods), cmp.Or(a.Skill, threat.Skill)
	switch {
	case a.Verb != Block:
		a.Stat = cmp.Or(threat.Stat, content.Speed)
	case a.Stat == "":
		a.Stat = content.Might
	case !slices.ContainsFunc(c.effects, func(e effect.Effect) bool { return e.When.Has(content.Block | a.Stat.Tag()) }):
		return game.Refuse("Defense", "nothing lets %s block with %s; leave it out", c.Name, names.Capital(a.Stat))
	}
	if a.Shielded && f.Shield(c) < 0 {
		return game.Refuse("Shields", "%s has no shield; block without one", c.Name)
	}
	return f.canPush(c, a)
}

// Call is the GM asking a player character for a task or a defense. The player then says what goes into it.
func (f *Fight) Call(task Action) {
	task.Verb = Try
	f.log.Say(game.Ruling, "The GM calls for %s from %s.", task.Describe(), f.NameOf(task.Actor))
	f.log.Confide(task.Secret, "Difficulty %d", task.Difficulty)
	f.Agenda.Begin()
	f.Agenda.Then(Step{Kind: stepDefense, Action: task})
	f.run()
}

// Describe words what is called for, as in "a Might defense".
func (a *Action) Describe() string {
	if a.Defends {
		return names.A(names.Capital(a.Stat)) + " defense"
	}
	return names.A(cmp.Or(a.Skill, names.Capital(a.Stat))) + " task"
}

func (f *Fight) awaitDefense(s *Step) {
	switch c, a := f.Who(s.Action.Actor), &s.Action; {
	case !s.Answered && !c.has(content.Helpless) && a.Verb == Try:
		f.Agenda.Choose(c.ID, ChooseAttempt)
	case !s.Answered && !c.has(content.Helpless):
		f.Agenda.Choose(c.ID, ChooseDefense)
	case a.Verb == Intercept:
		f.intercept(c, a)
	case s.Answered && a.Verb != Yield && !c.Down():
		f.attempt(c, a)
	case a.Target == game.Nobody:
		f.log.Say(game.Failure, "%s does not try.", c.Name)
	default:
		f.log.Say(game.Plain, "%s does not defend.", c.Name)
		f.endure(c, a, "")
	}
}

// endure takes an attack with no roll, and perhaps a further wound.
func (f *Fight) endure(c *Combatant, a *Action, further content.Severity) {
	f.spend(c, a)
	f.earmark(c, a)
	f.landBlow(c, a, false)
	if c.PC != nil {
		f.suffer(c, a, further)
	}
	f.useUp(c)
}

// landBlow applies an NPC's attack. A dodge avoids it, and a block makes its wound one step less severe.
func (f *Fight) landBlow(c *Combatant, a *Action, held bool) {
	foe := f.Who(a.Target)
	if c.PC == nil {
		if !held {
			f.hurt(foe, c, "the attack", foe.NPC.Level)
		}
		return
	}
	if c.Blow = struck; held {
		c.Blow = defended
	}
	switch {
	case a.Drains != "":
		if !held {
			f.drain(c, &Action{Stat: a.Drains, Points: f.warded(c, a)})
		}
	case !held:
		f.suffer(c, a, a.Severity)
		for range c.effects.Total(content.ExtraWounds, f.situation(c, a), 0) {
			f.wound(c, content.Minor)
		}
	case a.Shielded && f.Shield(c) >= 0 && a.Severity != "":
		f.dent(c, a.Severity)
	case a.Verb == Block:
		f.suffer(c, a, severityAt(a.Severity.Index()-1))
	}
	if s := f.situation(c, a); s.Tags.Has(content.AgainstMelee) && !foe.Down() && c.effects.Grants(content.Thorns, s) {
		f.hurt(c, foe, c.effects.Source(content.Thorns, s), c.effects.Total(content.Thorns, s, 0))
	}
	if f.backlash(c, a); c.PC.Reactions == character.Ask {
		f.Agenda.Then(Step{Kind: stepRetaliate, Action: Action{Actor: c.ID, Target: a.Target}})
	}
}

// warded returns the Pool damage that gets through a failed defense. To an empty Pool, a ward is worth a step even of a huge blow.
func (f *Fight) warded(c *Combatant, a *Action) int {
	points, ward := a.Points, c.effects.Total(content.Ward, f.situation(c, a), 0)
	if ward <= 0 || a.Drains != a.Stat {
		return points
	}
	if c.Pools[a.Drains.Index()] == 0 {
		points = min(points, perSeverity*len(content.Severities))
	}
	return max(0, points-ward)
}

func (f *Fight) offerRetaliation(s *Step) {
	if c := f.Who(s.Action.Actor); !s.Answered && len(f.Reactions(c, s)) > 0 {
		c.Attacker = s.Action.Target
		f.Agenda.Choose(c.ID, ChooseReaction)
	}
}

// Reactions lists the cyphers that could answer a step, for a character who wants to be asked: one
// that strikes back after an attack, or one that would still ease a failed roll.
func (f *Fight) Reactions(c *Combatant, s *Step) (cyphers []string) {
	if c.PC == nil || c.PC.Reactions != character.Ask || c.Down() {
		return nil
	}
	for _, name := range c.Cyphers {
		cypher := c.Power(name)
		if slices.Contains(cyphers, name) {
			continue
		}
		retaliates := s.Kind == stepRetaliate && cypher.Handler == content.Retaliate && !f.Who(s.Action.Target).Down()
		if retaliates || s.Kind == stepRoll && cypher.Late && f.wouldEase(c, &s.Action, cypher) {
			cyphers = append(cyphers, name)
		}
	}
	return cyphers
}

// wouldEase is false for a cypher that is meant for other rolls, or whose assets are beyond the cap.
func (f *Fight) wouldEase(c *Combatant, a *Action, cypher *content.Power) bool {
	if !cypher.Enables() || cypher.Grants == nil || len(cypher.Options) > 0 || c.Is(cypher.Name) != nil {
		return false
	}
	helped := *c
	helped.effects = slices.Concat(c.effects, cypher.Grants.Effects)
	return f.Ease(&helped, a, false).Total > f.Ease(c, a, false).Total
}
