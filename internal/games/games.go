// Package games is the list of games. A third one is named in All and in With.
package games

import (
	"encoding/json"
	"slices"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/cypher"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red"
	"github.com/referee-rpg/referee/internal/table"
)

// All is every game that Referee plays.
var All = table.Systems{red.System{}, cypher.System{}}

// With returns the games with some homebrew, by the name of its game, among the packs that a campaign starts with.
func With(homebrew map[string][]pack.File) table.Systems {
	r, c := red.System{}, cypher.System{}
	return table.Systems{
		&brewedRed{r, pack.With(r.Packs(), homebrew[r.Name()]...)},
		&brewedCypher{c, pack.With(c.Packs(), homebrew[c.Name()]...)},
	}
}

// These embed the games' own types, and not game.System, so that they can do all else that those can.
type (
	brewedRed struct {
		red.System
		packs []pack.File
	}
	brewedCypher struct {
		cypher.System
		packs []pack.File
	}
)

func (b *brewedRed) Packs() []pack.File    { return slices.Clone(b.packs) }
func (b *brewedCypher) Packs() []pack.File { return slices.Clone(b.packs) }

func (b *brewedRed) Random(g *dice.Generator) (json.RawMessage, error) {
	return b.RandomFrom(b.packs, g)
}

func (b *brewedCypher) Random(g *dice.Generator) (json.RawMessage, error) {
	return b.RandomFrom(b.packs, g)
}
