package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
)

// canDefend turns an answer into the whole defense, with the attack's difficulty and wound.
func (f *Fight) canDefend(c *Combatant, a *Action) error {
	attack := f.answered(a).Step.Action
	a.Target, a.Difficulty, a.Severity, a.Stat = attack.Target, attack.Difficulty, attack.Severity, content.Speed
	if a.Mods = slices.Concat(attack.Mods, a.Mods); a.Verb == Block {
		a.Stat = content.Might
	}
	if a.Shielded && f.Shield(c) < 0 {
		return game.Refuse("Shields", "%s has no shield; block without one", c.Name)
	}
	return f.canPush(c, a)
}

func (f *Fight) awaitDefense(s *Step) {
	switch c := f.Who(s.Action.Actor); {
	case !s.Answered:
		f.Agenda.Choose(c.ID, ChooseDefense)
	case s.Action.Verb == Intercept:
		f.intercept(c, &s.Action)
	case s.Action.Verb == Yield || c.Down():
		f.log.Say(game.Plain, "%s does not defend.", c.Name)
		f.landBlow(c, &s.Action, false)
	default:
		f.attempt(c, &s.Action)
	}
}

// landBlow applies an NPC's attack. A dodge avoids it, and a block makes its wound one step less severe.
func (f *Fight) landBlow(c *Combatant, a *Action, defended bool) {
	switch severity := a.Severity.Index(); {
	case c.PC == nil && !defended:
		damage := effect.NewSum(f.log != nil)
		damage.Add("the attack", f.Who(a.Target).NPC.Level)
		f.harm(f.Who(a.Target), c, damage)
	case !defended:
		f.wound(c, a.Severity)
	case a.Shielded && f.Shield(c) >= 0:
		f.dent(c, a.Severity)
	case a.Verb == Block && severity > 0:
		f.wound(c, content.Severities[severity-1])
	}
	if c.PC != nil {
		f.Agenda.Then(Step{Kind: stepRetaliate, Action: Action{Actor: c.ID, Target: a.Target}})
	}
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
		cypher := f.Catalog.Power(name)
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
	if cypher.Grants == nil || c.Is(cypher.Name) != nil {
		return false
	}
	helped := *c
	helped.effects = slices.Concat(c.effects, cypher.Grants.Effects)
	return f.Ease(&helped, a, false).Total > f.Ease(c, a, false).Total
}
