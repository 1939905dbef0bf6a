// Package games is the list of games. A third one is added to All, and named nowhere else.
package games

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/red"
)

// All is every game that Referee plays.
var All = contract.Systems{red.System, cypher.System}

// With returns the games with some homebrew, by the name of its game, among the packs that a campaign starts with.
func With(homebrew map[string][]pack.File) contract.Systems {
	systems := slices.Clone(All)
	for i, system := range systems {
		systems[i] = system.With(homebrew[system.Name()])
	}
	return systems
}
