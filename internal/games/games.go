// Package games is the list of games. A third one is added to All, and named nowhere else.
package games

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
)

// All is every game that Referee plays.
var All = table.Systems{red.System{}, cypher.System{}}

// With returns the games with some homebrew, by the name of its game, among the packs that a campaign starts with.
func With(homebrew map[string][]pack.File) table.Systems {
	systems := slices.Clone(All)
	for i, system := range systems {
		if brewer, ok := system.(contract.Brewer); ok {
			systems[i] = brewer.With(homebrew[system.Name()])
		}
	}
	return systems
}
