// Package games is the list of games. A third one is a line here.
package games

import (
	"github.com/referee-rpg/referee/internal/cypher"
	"github.com/referee-rpg/referee/internal/red"
	"github.com/referee-rpg/referee/internal/table"
)

// All is every game that Referee plays.
var All = table.Systems{red.System{}, cypher.System{}}
