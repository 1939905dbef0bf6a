package red

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// Verify implements game.Brewer.
func (System) Verify(packs []pack.File) error {
	return content.Verify(packs, func(c *content.Catalog, sheet pack.Node) error {
		_, _, err := character.Read(c, sheet)
		return err
	})
}

// Schemas implements game.Brewer.
func (System) Schemas() (packs, characters *jsonschema.Schema) {
	return content.Schema[character.File](), pack.CharacterSchema(content.System, reflect.TypeFor[character.File]())
}

// Foes implements game.Brewer.
func (System) Foes(packs []pack.File) ([]game.Article, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return game.FoeArticles(&catalog.Foes), nil
}

// RandomFrom implements game.Brewer.
func (System) RandomFrom(packs []pack.File, g *dice.Generator) (json.RawMessage, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	const dearestArmor = character.StartingMoney / 10
	offered := *catalog
	offered.Armor.All = slices.DeleteFunc(slices.Clone(catalog.Armor.All), func(a *content.Armor) bool { return a.Price > dearestArmor })
	offered.Roles.All = slices.DeleteFunc(slices.Clone(catalog.Roles.All), func(r *content.Role) bool { return !suitsChance(catalog, r) })
	for try := 0; try < game.RandomTries && len(offered.Roles.All) > 0; try++ {
		if file := character.Random(&offered, g); len(file.Judge(catalog)) == 0 {
			return json.Marshal(file)
		}
	}
	return nil, game.ErrNoRandom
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
