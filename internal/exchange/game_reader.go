package exchange

import (
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// A gameReader is one game's way of reading records.
type gameReader struct {
	game.Translator
	system game.System
	empty  game.Game
}

func newGameReader(system game.System, exchanger game.Exchanger, packs []pack.File) (*gameReader, error) {
	translator, err := exchanger.Translator(packs)
	if err != nil {
		return nil, err
	}
	empty, err := system.Open(packs, nil)
	return &gameReader{translator, system, empty}, err
}

func (r *Reader) loadGames() ([]*gameReader, error) {
	all := make([]*gameReader, len(r.games))
	for i, load := range r.games {
		var err error
		if all[i], err = load(); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// member makes a member of a character file and tries it in an empty game. Whatever the game would refuse
// thus fails alone, and not later along with everyone who came with it.
func (d *gameReader) member(name string, file []byte) (encounter.Member, error) {
	sheet, err := pack.Parse(pack.Draft, file)
	if err != nil {
		return encounter.Member{}, err
	}
	m := encounter.Member{Sheet: sheet, Entry: sheet, System: d.system.Name(), Name: name, Foe: true}
	_, err = d.empty.Clone().Add(game.Command{By: game.Viewer{GM: true}, Log: &game.Log{}}, encounter.Of(m))
	return m, err
}
