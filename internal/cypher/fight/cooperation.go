package fight

import (
	"cmp"
	"slices"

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
	case c.PC == nil && c.Level(skill) >= ableFollower, c.PC != nil && c.Training(skill) > 0:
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
	return cmp.Or(f.canAid(c, a), f.canPush(c, a))
}

func (f *Fight) help(c *Combatant, a *Action) {
	f.spend(c, a)
	help := Active{Name: content.Helped, Until: content.NextRoll, Times: c.effects.Total(content.HelpAssets, f.situation(c, a), c.helpAssets(a.Skill))}
	f.earmark(c, a)
	f.useUp(c)
	if a.Skill == content.Defending {
		help.Name, help.Until, help.By = content.Defended, content.NextTurn, c.ID
	}
	f.aid(c, f.Who(a.Ally), help)
}

// aid gives assets to an ally. Only one helper counts, so the better help stands.
func (f *Fight) aid(c, ally *Combatant, help Active) {
	help.Helper = c.ID
	if had := ally.Is(help.Name); had == nil || had.Times <= help.Times {
		f.put(ally, help)
	}
	f.log.Say(game.Success, "%s helps %s.", c.Name, ally.Name)
	f.log.Show("Assets: %d, %s", ally.Is(help.Name).Times, Ending(help.Until))
}

// helpIn returns the position, among what a roll found on its roller, of the help that a combatant gave to it, or -1.
func (c *Combatant) helpIn(r *Roll) int {
	name := content.Helped
	if r.Action.defends() {
		name = content.Defended
	}
	return slices.IndexFunc(r.Before[0].Status.Active, func(a Active) bool { return a.Name == name && a.Helper == c.ID })
}

// canHelpLate is for a free power that betters one's help, after the roll that was helped.
func (f *Fight) canHelpLate(c *Combatant, a *Action, power *content.Power) error {
	ally := f.Who(a.Ally)
	if !power.Gives(content.HelpAssets) || c.Price(power) > 0 {
		return game.Refuse("Abilities", "%s is only for a roll of one's own", power.Name)
	}
	if err := cmp.Or(f.CanRevise(ally), f.canActivate(c, power)); err != nil {
		return err
	}
	if c.Down() || c.helpIn(ally.Latest) < 0 {
		return game.Refuse("Cooperation", "%s is not helping with %s's latest roll", c.Name, ally.Name)
	}
	return nil
}

func (f *Fight) helpLate(c *Combatant, a *Action, power *content.Power) {
	ally := f.Who(a.Ally)
	help := ally.Latest.Before[0].Status.Active[c.helpIn(ally.Latest)]
	f.log.Say(game.Plain, "%s reacts to %s's roll.", c.Name, ally.Name)
	step := f.rewind(ally)
	helping := Action{Verb: Help, Actor: c.ID, Ally: ally.ID, Skill: step.Action.skill()}
	f.activate(c, power, &helping)
	help.Times = c.effects.Total(content.HelpAssets, f.situation(c, &helping), help.Times)
	f.earmark(c, &helping)
	f.useUp(c)
	f.aid(c, ally, help)
	f.Agenda.Then(step)
}

func (f *Fight) canDistract(c *Combatant, a *Action) error {
	if foe := f.Who(a.Target); foe == c || foe.PC != nil || !foe.Able() {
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
	a.face(&f.answered(a).Step.Action)
	return cmp.Or(f.canAfford(c, anyTime, a), f.canStrive(c), f.canAid(c, a), f.canPush(c, a))
}

func (f *Fight) intercept(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s takes the attack for %s.", c.Name, f.NameOf(a.Ally))
	if f.Fighting() {
		f.put(c, Active{Name: content.Intercepted, Until: content.NextTurn})
	}
	f.Who(a.Ally).Attacker, c.Attacker = game.Nobody, a.Target
	f.endure(c, a, content.Minor)
}

// canLure takes an action with a Stat for one that the NPC resists.
func (f *Fight) canLure(c *Combatant, a *Action) error {
	return cmp.Or(f.canDistract(c, a), f.canPush(c, a))
}

func (f *Fight) lure(c *Combatant, a *Action) {
	if a.Stat != "" {
		f.attempt(c, a)
	} else {
		f.drawAttack(c, f.Who(a.Target))
	}
}

func (f *Fight) drawAttack(c, foe *Combatant) {
	if drawn := foe.Is(content.Drawn); drawn != nil && drawn.On != c.ID && drawn.On != game.Nobody {
		f.clear(f.Who(drawn.On), content.Drawing)
		f.clear(foe, content.Drawn)
		f.log.Say(game.Plain, "Two are drawing %s's attack, and it heeds neither.", foe.Name)
		return
	}
	f.put(foe, Active{Name: content.Drawn, Until: content.NextTurn, By: c.ID, On: c.ID})
	f.put(c, Active{Name: content.Drawing, Until: content.NextTurn})
	f.log.Say(game.Plain, "%s draws %s's attack.", c.Name, foe.Name)
}

func (f *Fight) heedsLure(c *Combatant, a *Action) error {
	drawn := c.Is(content.Drawn)
	if drawn == nil || drawn.On == game.Nobody || drawn.On == a.Target || slices.Contains(a.Others, drawn.On) || f.Who(drawn.On).Down() || f.Who(drawn.On).Gone {
		return nil
	}
	return f.Forbid("Cooperation", "%s has drawn %s's attack; attack them, or clear that", f.NameOf(drawn.On), c.Name)
}

// canBar is for a guard who would waste what a foe tries on its turn.
func (f *Fight) canBar(c *Combatant, a *Action) error {
	switch foe := f.Who(a.Target); {
	case c.Is(content.Guarding) == nil:
		return game.Refuse("Cooperation", "%s is not standing guard", c.Name)
	case f.Turn() != foe.ID || foe.Turn.Acted:
		return game.Refuse("Cooperation", "%s is not about to act; wait for its turn", foe.Name)
	case c.Turn.Barred == foe.ID:
		return game.Refuse("Cooperation", "%s has already tried to bar %s this round", c.Name, foe.Name)
	}
	a.Stat, a.Mods = content.Speed, append(slices.Clip(a.Mods), Mod{1, "guarding"})
	return cmp.Or(f.Idle(c.ID), f.canStrive(c), f.canDistract(c, a), f.canPush(c, a))
}

func (f *Fight) bar(c *Combatant, a *Action) {
	c.Turn.Barred = a.Target
	f.attempt(c, a)
}
