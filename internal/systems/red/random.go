package red

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/ruleset"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// random makes a legal character.
func random(catalog *content.Catalog, g *dice.Generator) (json.RawMessage, error) {
	const dearestArmor = character.StartingMoney / 10
	offered := *catalog
	offered.Armor.All = slices.DeleteFunc(slices.Clone(catalog.Armor.All), func(a *content.Armor) bool { return a.Price > dearestArmor })
	offered.Roles.All = slices.DeleteFunc(slices.Clone(catalog.Roles.All), func(r *content.Role) bool { return !suitsChance(catalog, r) })
	for try := 0; try < ruleset.RandomTries && len(offered.Roles.All) > 0; try++ {
		if file := character.Random(&offered, g); len(file.Judge(catalog)) == 0 {
			return json.Marshal(file)
		}
	}
	return nil, contract.ErrNoRandom
}

// suitsChance reports whether a role's points can all be spent, one at a time, on what it favours.
func suitsChance(c *content.Catalog, role *content.Role) bool {
	levels, steps := 0, 0
	for _, skill := range c.Skills.All {
		if !skill.Double && (skill.Basic || slices.Contains(role.Suits.Skills, skill.Name)) {
			levels += character.MostSkill
		}
	}
	for _, specialty := range role.Specialties {
		if specialty.Cost == 1 {
			steps += min(character.StartingRank, cmp.Or(specialty.Max, character.MaxLevel))
		}
	}
	return levels >= character.SkillPoints && steps >= role.Points*character.StartingRank
}
