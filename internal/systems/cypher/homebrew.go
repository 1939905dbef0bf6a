package cypher

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/view"
)

// With implements contract.Moddable.
func (System) With(homebrew []pack.File) contract.System {
	return System{new(pack.With(content.BuiltIn(), homebrew...))}
}

// Verify implements contract.Moddable.
func (System) Verify(packs []pack.File) error {
	return content.Verify(packs, func(c *content.Catalog, sheet pack.Node) error {
		_, err := character.ReadNPC(c, sheet)
		return err
	})
}

// Schemas implements contract.Moddable.
func (System) Schemas() (packs, characters *jsonschema.Schema) {
	return content.Schema[character.NPC](), pack.CharacterSchema(content.System, reflect.TypeFor[character.File](), reflect.TypeFor[character.NPC]())
}

// Foes implements contract.Moddable.
func (System) Foes(packs []pack.File) ([]view.Article, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return view.FoeArticles(&catalog.Foes), nil
}
