package red

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/game"
)

var _ game.Filer = (*Game)(nil)

// File implements game.Filer.
func (g *Game) File(who game.ID) (json.RawMessage, error) {
	return json.Marshal(g.Snapshot(g.Who(who)))
}
