package cypher

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/convert"
)

var (
	_ contract.Exchanger = System{}
	_ contract.Filer     = (*Game)(nil)
)

// Translator implements contract.Exchanger.
func (System) Translator(packs []pack.File) (contract.Translator, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return convert.Translator{Catalog: catalog}, nil
}

// File implements contract.Filer.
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
