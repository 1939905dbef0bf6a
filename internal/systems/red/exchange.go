package red

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/convert"
)

var (
	_ contract.Filer     = (*Game)(nil)
	_ contract.Exchanger = System{}
)

// File implements contract.Filer.
func (g *Game) File(v game.Viewer, who game.ID) (json.RawMessage, error) {
	file := g.Snapshot(g.Who(who))
	file.Notes = v.NotesOn(who, file.Notes)
	return json.Marshal(file)
}

// Translator implements contract.Exchanger.
func (System) Translator(packs []pack.File) (contract.Translator, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return convert.New(catalog), nil
}
