package cypher

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// Verify implements game.Brewer.
func (System) Verify(packs []pack.File) error {
	return content.Verify(packs, func(c *content.Catalog, sheet pack.Node) error {
		_, err := character.ReadNPC(c, sheet)
		return err
	})
}

// Schemas implements game.Brewer.
func (System) Schemas() (packs, characters *jsonschema.Schema) {
	return content.Schema[character.NPC](), pack.CharacterSchema(content.System, reflect.TypeFor[character.File](), reflect.TypeFor[character.NPC]())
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
	offered := *catalog
	offered.Genres.All = slices.DeleteFunc(slices.Clone(catalog.Genres.All), func(genre *content.Genre) bool { return !suitsChance(catalog, genre) })
	offered.Types.All = slices.DeleteFunc(slices.Clone(catalog.Types.All), func(kind *content.Type) bool {
		return slices.ContainsFunc(kind.Genres, func(name string) bool {
			genre := catalog.Genres.Must(name)
			return genre.Ordinary || !slices.Contains(offered.Genres.All, genre)
		})
	})
	for try := 0; try < game.RandomTries && len(offered.Types.All) > 0; try++ {
		if file := character.Random(&offered, g, character.Build{}); len(file.Judge(catalog, character.Campaign{})) == 0 {
			return json.Marshal(file)
		}
	}
	return nil, game.ErrNoRandom
}

// suitsChance reports whether a genre has enough to choose from that chance never runs out.
func suitsChance(c *content.Catalog, genre *content.Genre) bool {
	const twoFoci, plentyOfDescriptors = 2, 10
	foci, descriptors := 0, 0
	for _, focus := range c.Foci.All {
		if slices.Contains(focus.Genres, genre.Name) {
			foci++
		}
	}
	for _, descriptor := range c.Descriptors.All {
		if slices.ContainsFunc(descriptor.Skills, genre.Offers) {
			descriptors++
		}
	}
	return (genre.Ordinary || foci >= twoFoci) && descriptors >= plentyOfDescriptors
}
