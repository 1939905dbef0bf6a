package cypher

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/game"
)

// File implements game.Filer.
func (g *Game) File(who game.ID) (json.RawMessage, error) {
	c := g.Who(who)
	if c.PC == nil {
		return json.Marshal(c.FileNPC())
	}
	return json.Marshal(g.FilePC(c))
}
