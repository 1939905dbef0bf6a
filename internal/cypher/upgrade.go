package cypher

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

var upgrades = stage.Upgrades(game.Upgrades{"status": {markBrought}})

// markBrought upgrades a status of version 1, in which only a player's own file could be unearned.
func markBrought(status game.Fields) error {
	if unearned, ok := status["unearned"]; ok {
		status["brought"] = unearned
	}
	return nil
}
