package cypher

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// With implements game.Brewer.
func (System) With(homebrew []pack.File) game.System {
	return System{new(pack.With(content.BuiltIn(), homebrew...))}
}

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
