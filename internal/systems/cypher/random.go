package cypher

import (
	"encoding/json"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/ruleset"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// random makes a legal character.
func random(catalog *content.Catalog, g *dice.Generator) (json.RawMessage, error) {
	for range ruleset.RandomTries {
		if file := character.Random(catalog, g, character.Build{}); len(file.Judge(catalog, character.Campaign{})) == 0 {
			return json.Marshal(file)
		}
	}
	return nil, contract.ErrNoRandom
}
