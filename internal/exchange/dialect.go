package exchange

import (
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// A dialect is one game's way of reading records.
type dialect struct {
	game.Translator
	system game.System
	empty  game.Game
}

func newDialect(system game.System, exchanger game.Exchanger, packs []pack.File) (*dialect, error) {
	translator, err := exchanger.Translator(packs)
	if err != nil {
		return nil, err
	}
	empty, err := system.Open(packs, nil)
	return &dialect{translator, system, empty}, err
}

func (r *Reader) allDialects() ([]*dialect, error) {
	all := make([]*dialect, len(r.dialects))
	for i, load := range r.dialects {
		var err error
		if all[i], err = load(); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// admit makes a member of a character file and tries it in an empty game. Whatever the game would refuse
// thus fails alone, and not later along with everyone who came with it.
func (d *dialect) admit(name string, file []byte) (encounter.Member, error) {
	sheet, err := pack.Parse(pack.Draft, file)
	if err != nil {
		return encounter.Member{}, err
	}
	m := encounter.Member{Sheet: sheet, Entry: sheet, System: d.system.Name(), Name: name, Foe: true}
	_, err = d.empty.Clone().Add(game.Command{By: game.Viewer{GM: true}, Log: &game.Log{}}, encounter.Of(m))
	return m, err
}
