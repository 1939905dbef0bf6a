package red

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/translate"
)

var (
	_ game.Filer     = (*Game)(nil)
	_ game.Exchanger = System{}
)

// File implements game.Filer.
func (g *Game) File(v game.Viewer, who game.ID) (json.RawMessage, error) {
	file := g.Snapshot(g.Who(who))
	file.Notes = v.NotesOn(who, file.Notes)
	return json.Marshal(file)
}

// Translator implements game.Exchanger.
func (System) Translator(packs []pack.File) (game.Translator, error) {
	catalog, err := content.Load(packs)
	if err != nil {
		return nil, err
	}
	return translate.New(catalog), nil
}
