package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// reached returns the number of the upgrade that an action's use of a power qualifies for.
func (c *Combatant) reached(a *Action, power *content.Power) int {
	return power.Reached(a.optionLevels(), c.facts(), c.PC.Abilities)
}

func (c *Combatant) upgrade(a *Action, power *content.Power) *content.Upgrade {
	return power.Upgrade(c.reached(a, power))
}

// MostTargets returns how many a power takes, with some levels of option Effort.
func (c *Combatant) MostTargets(power *content.Power, levels int) int {
	return max(1, power.Targets) + power.PerEffort.Targets*levels + power.Upgrade(power.Reached(levels, c.facts(), c.PC.Abilities)).Targets
}

// MostTargetsOf returns how many an action's use of a power takes, with whatever splits its attack.
func (f *Fight) MostTargetsOf(c *Combatant, a *Action, power *content.Power) int {
	most := c.MostTargets(power, a.optionLevels())
	if a.rolls() && f.totalWithPowers(c, a, content.Split) > 0 {
		return 2 * most
	}
	return most
}

// canMark turns the target of a power that makes no attack into the foe that it names.
func (f *Fight) canMark(c *Combatant, a *Action, power *content.Power) error {
	a.Marked = cmp.Or(a.Target, a.Marked)
	a.Target = game.Nobody
	switch bought := c.upgrade(a, power).OnFoe != nil; {
	case a.Marked == game.Nobody:
	case !bought:
		return game.Refuse("Effort", "%s needs Effort to name a foe; add that, or leave out the target", power.Name)
	case !f.Who(a.Marked).Able():
		return game.Refuse("Abilities", "%s is out of the fight; choose another target", f.NameOf(a.Marked))
	}
	return nil
}

// namedSkills lists those that a power is used for.
func (a *Action) namedSkills() []string {
	if a.Skill == "" {
		return a.Skills
	}
	return append([]string{a.Skill}, a.Skills...)
}

func (f *Fight) canNameSkills(c *Combatant, a *Action, power *content.Power) error {
	trains := power.TrainsOnUse()
	most := power.PerEffort.Skills * a.optionLevels()
	named := a.namedSkills()
	unfit := func(skill string) bool {
		known := f.Catalog.Skills.Must(skill)
		return known != nil && known.Combat && !power.TrainsCombat(a.As...) || power.Handler == content.TrainDay && c.Training(skill) > 0
	}
	if trains {
		most += max(1, power.Amount)
	}
	switch {
	case trains && (len(named) == 0 || slices.ContainsFunc(named, unfit)):
		return game.Refuse("Abilities", "%s needs a noncombat skill that %s is not trained in; add \"skill SKILL\"", power.Name, c.Name)
	case !trains && power.PerEffort.Skills == 0:
	case slices.ContainsFunc(named, unfit):
		return game.Refuse("Abilities", "%s is for noncombat skills; name another", power.Name)
	case len(named) > most && power.PerEffort.Skills > 0:
		return game.Refuse("Effort", "%s needs Effort to name so many skills; add that, or name fewer", power.Name)
	case len(named) > most:
		return game.Refuse("Abilities", "%s is for %s; name no more", power.Name, names.Count(most, "skill"))
	}
	return nil
}
