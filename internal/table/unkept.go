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
func (m Mould) New(ctx context.Context, name string, e *encounter.Encounter) (*Table, []game.Warning, error) {
	t := newTable(nil, m.empty.system, Campaign{ID: newID(), Name: name, System: m.empty.System})
	t.packs = m.empty.packs
	t.become(map[game.SceneID]game.Game{firstScene: m.empty.scenes[firstScene].game.Clone()})
	_, warnings, err := t.setUp(ctx, e)
	return t, warnings, err
}
