package cypher

import (
	"encoding/json"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Random implements contract.Generator.
func (s System) Random(g *dice.Generator) (json.RawMessage, error) {
	catalog, err := content.Load(s.Packs())
	if err != nil {
		return nil, err
	}
	for range contract.RandomTries {
		if file := character.Random(catalog, g, character.Build{}); len(file.Judge(catalog, character.Campaign{})) == 0 {
			return json.Marshal(file)
		}
	}
	return nil, contract.ErrNoRandom
}
