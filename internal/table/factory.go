package table

import (
	"context"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/view"
)

// A Factory makes many tables of one game that are not stored. The package's New encodes and decodes the game's content each
// time, which takes far longer than adding a character.
type Factory struct{ empty *Table }

// NewFactory loads a game's content.
func NewFactory(ctx context.Context, system contract.System) (Factory, error) {
	empty, _, err := New(ctx, nil, system, "", "", nil)
	return Factory{empty}, err
}

// New is the package's New without a store. It may be called from many goroutines.
func (m Factory) New(ctx context.Context, name string, e *encounter.Encounter) (*Table, []view.Warning, error) {
	t := newTable(nil, m.empty.system, Campaign{ID: NewID(), Name: name, System: m.empty.System})
	t.packs = m.empty.packs
	t.setGames(map[game.SceneID]contract.Game{game.FirstScene: m.empty.scenes[game.FirstScene].game.Clone()})
	_, warnings, err := t.setUp(ctx, e)
	return t, warnings, err
}
