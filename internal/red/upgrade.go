package red

import "github.com/referee-rpg/referee/internal/game"

var upgrades = game.Upgrades{}
