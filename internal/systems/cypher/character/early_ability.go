package character

import (
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// EarlyPick returns the ability of the build's type that gives a later focus ability at creation, or nil.
func (b *Build) EarlyPick(c *content.Catalog) *content.Power {
	kind := c.Types.Must(b.Type)
	if kind == nil {
		return nil
	}
	for _, name := range kind.Abilities {
		if ability := c.Abilities.Must(name); ability.EarlyTier > 0 {
			return ability
		}
	}
	return nil
}

// EarlyAbilities lists the abilities that an early pick can be. One need not follow an ability that the character has, but
// one that modifies another ability still requires it.
func (b *Build) EarlyAbilities(c *content.Catalog) (abilities []string) {
	pick := b.EarlyPick(c)
	if pick == nil {
		return nil
	}
	without := *b
	without.EarlyAbility = ""
	sheet := begin(c, without)
	lacks := func(name string) bool { return sheet.Copies(name) == 0 }
	for _, focus := range sheet.Trees() {
		for _, branch := range focus.Tree {
			if branch.Tier == pick.EarlyTier && sheet.Gains(branch.Ability) && !slices.ContainsFunc(branch.Needs, lacks) {
				abilities = append(abilities, branch.Ability)
			}
		}
	}
	return abilities
}

func (j *judge) earlyAbility() {
	const key = "early_ability"
	pick := j.EarlyPick(j.catalog)
	if pick == nil {
		j.illegal(j.EarlyAbility != "", key, "no ability gives %s at creation; give it up", j.EarlyAbility)
		return
	}
	open := j.EarlyAbilities(j.catalog)
	j.missing(j.EarlyAbility == "" && len(open) > 0, key, "%s gives a tier %d focus ability; choose which", pick.Name, pick.EarlyTier)
	j.illegal(j.EarlyAbility != "" && !slices.Contains(open, j.EarlyAbility), key,
		"%s is not a tier %d ability that the focus can add; choose another", j.EarlyAbility, pick.EarlyTier)
}
