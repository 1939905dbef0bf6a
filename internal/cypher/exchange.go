package cypher

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/translate"
	"github.com/referee-rpg/referee/internal/pack"

	"github.com/referee-rpg/referee/internal/game"
)

var (
	_ game.Exchanger = System{}
	_ game.Filer     = (*Game)(nil)
)

// Translator implements game.Exchanger.
func (System) Translator(packs []pack.File) (game.Translator, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return translate.Translator{Catalog: catalog}, nil
}

// File implements game.Filer.
func (g *Game) File(v game.Viewer, who game.ID) (json.RawMessage, error) {
	c := g.Who(who)
	if c.PC == nil {
		file := c.FileNPC()
		file.Notes = v.NotesOn(who, file.Notes)
		return json.Marshal(file)
	}
	file := g.FilePC(c)
	file.Notes = v.NotesOn(who, file.Notes)
	return json.Marshal(file)
}
