package table

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/view"
)

// A Trial returns the sheets that an encounter's members would have at a table, and changes nothing.
// It may be called from many goroutines.
type Trial func(*encounter.Encounter) ([]view.Sheet, []view.Warning, error)

// TrialFor returns a Trial on a copy of a seat's scene, so that using it does not hold up play.
func (t *Table) TrialFor(seat string) Trial {
	t.mu.Lock()
	defer t.mu.Unlock()
	now, rehearsed := t.trial(Request{Seat: seat}, t.sceneOf(seat))
	before := len(now.Cast())
	return func(e *encounter.Encounter) ([]view.Sheet, []view.Warning, error) {
		if !rehearsed.By.GM && !isOneCharacter([]*encounter.Encounter{e}) {
			return nil, nil, game.Refuse(game.Seats, "a player brings only a character of their own; give encounters to the GM")
		}
		next, cmd := now.Clone(), rehearsed
		cmd.Log = &game.Log{}
		warnings, err := next.Add(cmd, e)
		if err != nil {
			return nil, nil, err
		}
		var sheets []view.Sheet
		for _, member := range next.Cast()[before:] {
			sheets = append(sheets, sheetFor(next, next.Cast(), game.Viewer{GM: cmd.By.GM, Characters: []game.ID{member.ID}}, member.ID))
		}
		return sheets, warnings, nil
	}
}

// Content returns the campaign's game, and the packs that it now plays with.
func (t *Table) Content() (contract.System, []pack.File) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.system, slices.Clone(t.packs)
}
