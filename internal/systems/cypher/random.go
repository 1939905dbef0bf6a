package cypher

import (
	"encoding/json"
	"slices"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/ruleset"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// random makes a legal character.
func random(catalog *content.Catalog, g *dice.Generator) (json.RawMessage, error) {
	offered := *catalog
	offered.Genres.All = slices.DeleteFunc(slices.Clone(catalog.Genres.All), func(genre *content.Genre) bool { return !suitsChance(catalog, genre) })
	offered.Types.All = slices.DeleteFunc(slices.Clone(catalog.Types.All), func(kind *content.Type) bool {
		return slices.ContainsFunc(kind.Genres, func(name string) bool {
			genre := catalog.Genres.Must(name)
			return genre.Ordinary || !slices.Contains(offered.Genres.All, genre)
		})
	})
	for try := 0; try < ruleset.RandomTries && len(offered.Types.All) > 0; try++ {
		if file := character.Random(&offered, g, character.Build{}); len(file.Judge(catalog, character.Campaign{})) == 0 {
			return json.Marshal(file)
		}
	}
	return nil, contract.ErrNoRandom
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
