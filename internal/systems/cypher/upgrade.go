package cypher

import (
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/state"
)

var upgrades = scene.Upgrades(state.Upgrades{"status": {markBrought}})

// markBrought upgrades a status of version 1, in which only a player's own file could be unearned.
func markBrought(status state.Fields) error {
	if unearned, ok := status["unearned"]; ok {
		status["brought"] = unearned
	}
	return nil
}
