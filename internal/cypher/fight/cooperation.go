package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
)

func (f *Fight) canAid(c *Combatant, a *Action) error {
	switch ally := f.Who(a.Ally); {
	case ally == c:
		return game.Refuse("Cooperation", "%s needs someone else to help", c.Name)
	case ally.PC == nil || ally.Down():
		return game.Refuse("Cooperation", "%s makes no rolls; help a player character who is up", ally.Name)
	}
	return nil
}

// helpAssets is two for a helper who is trained, or a follower of level 5, and none with an inability.
func (c *Combatant) helpAssets(skill string) int {
	const ableFollower = 5
	switch {
	case c.PC == nil && c.NPC.Level >= ableFollower, c.PC != nil && c.Training(skill) > 0:
		return 2
	case c.PC != nil && c.Training(skill) < 0:
		return 0
	}
	return 1
}

func (f *Fight) canHelp(c *Combatant, a *Action) error {
	if a.Skill == content.Defending && !f.Fighting() {
		return game.Refuse("Cooperation", "help with defense lasts a round; use \"start\" first")
	}
	if c.helpAssets(a.Skill) == 0 {
		return game.Refuse("Cooperation", "%s has an inability in %s, and would be no help", c.Name, a.Skill)
	}
	return f.canAid(c, a)
}

func (f *Fight) help(c *Combatant, a *Action) {
	help := Active{Name: content.Helped, Until: content.NextRoll, Times: c.helpAssets(a.Skill)}
	if a.Skill == content.Defending {
		help.Name, help.Until, help.By = content.Defended, content.NextTurn, c.ID
	}
	f.aid(c, f.Who(a.Ally), help)
}

// aid gives assets to an ally. Only one helper counts, so the better help stands.
func (f *Fight) aid(c, ally *Combatant, help Active) {
	if had := ally.Is(help.Name); had == nil || had.Times <= help.Times {
		f.put(ally, help)
	}
	f.log.Say(game.Success, "%s helps %s.", c.Name, ally.Name)
	f.log.Show("Assets: %d, %s", ally.Is(help.Name).Times, Ending(help.Until))
}

func (f *Fight) canDistract(c *Combatant, a *Action) error {
	if foe := f.Who(a.Target); foe == c || foe.PC != nil || foe.Down() {
		return game.Refuse("Cooperation", "%s cannot be distracted; choose another NPC who is up", foe.Name)
	}
	return f.CheckFighting()
}

func (f *Fight) distract(c *Combatant, a *Action) {
	f.put(f.Who(a.Target), Active{Name: content.Distracted, Until: content.NextTurn, By: c.ID})
	f.log.Say(game.Plain, "%s distracts %s.", c.Name, f.NameOf(a.Target))
}

func (f *Fight) canGuard(*Combatant, *Action) error { return f.CheckFighting() }

// guard lasts until the guard's next action: see pay.
func (f *Fight) guard(c *Combatant, _ *Action) {
	f.put(c, Active{Name: content.Guarding, Until: content.FightEnds})
	f.log.Say(game.Plain, "%s stands guard.", c.Name)
}

// canIntercept turns an ally's unanswered defense into a hit on whoever steps in.
func (f *Fight) canIntercept(c *Combatant, a *Action) error {
	if c.Is(content.Intercepted) != nil {
		return game.Refuse("Cooperation", "%s has already taken an attack for someone since their last turn", c.Name)
	}
	attack := f.answered(a).Step.Action
	a.Target, a.Severity = attack.Target, attack.Severity
	return cmp.Or(f.canAfford(c, anyTime, a), f.canAid(c, a))
}

func (f *Fight) intercept(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s takes the attack for %s.", c.Name, f.NameOf(a.Ally))
	if f.Fighting() {
		f.put(c, Active{Name: content.Intercepted, Until: content.NextTurn})
	}
	f.Who(a.Ally).Attacker, c.Attacker = game.Nobody, a.Target
	f.landBlow(c, a, false)
	f.wound(c, content.Minor)
}
