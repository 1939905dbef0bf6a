package table

import (
	"context"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
)

// A Mould makes many tables of one game that are not kept. New would write and read the game's
// content for each, which takes far longer than seating a character.
type Mould struct{ empty *Table }

// NewMould loads a game's content.
func NewMould(ctx context.Context, system game.System) (Mould, error) {
	empty, _, err := New(ctx, nil, system, "", "", nil)
	return Mould{empty}, err
}

// New is as the package's New with no store. It may be called from many goroutines.
func (m Mould) New(ctx context.Context, name string, e *encounter.Encounter) (t *Table, warnings []game.Warning, err error) {
	t = newTable(nil, m.empty.system, Campaign{ID: newID(), Name: name, System: m.empty.System})
	t.become(m.empty.game) // a change is made to a clone
	t.packs = m.empty.packs
	_, err = t.change(ctx, Request{Seat: GM}, Setup, t.cup(t.viewer(GM), nil), func(next game.Game, cmd game.Command) (err error) {
		warnings, err = next.Add(cmd, e)
		return err
	})
	return t, warnings, err
}
