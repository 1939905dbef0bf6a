package cypher

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/view"
)

// A sceneAdapter implements scene.Game.
type sceneAdapter struct{ *Game }

func (sceneAdapter) Filled() []grid.Square               { return nil }
func (sceneAdapter) ClearSquares(func(grid.Square) bool) {}
func (sceneAdapter) Settle()                             {}
func (h sceneAdapter) Busy() error                       { return h.Idle(game.Nobody) }
func (h sceneAdapter) Join(who game.ID) error            { return h.Enlist(who) }
func (h sceneAdapter) CanLeave(game.ID) error            { return h.Busy() }
func (h sceneAdapter) Leave(who game.ID) error           { return h.Remove(h.Who(who)) }
func (h sceneAdapter) HasTurnLeft(who game.ID) bool      { return h.Due(h.Who(who)) }

func (h sceneAdapter) ReadCover(*line.Line) func([]grid.Square) error {
	return func(squares []grid.Square) error {
		h.Screens = append(h.Screens, squares...)
		return nil
	}
}

func (h sceneAdapter) Copy(who game.ID, as encounter.Member, seq int) error {
	c := h.Who(who)
	if c.PC == nil {
		return h.EnterNPC(as, c.NPC, seq)
	}
	_, err := h.EnterPC(as, c.File(), seq)
	return err
}

// outlook shades the squares that a move reaches without crossing a wall or a trail.
func (g *Game) outlook(v game.Viewer, c *fight.Combatant) *view.Outlook {
	free, most := g.Strides(c)
	outlook := g.Outlook(v, &c.Token, g.GroundOf(c, g.HarmfulSquares(c)), free, most, func(other *scene.Token) view.Sighting {
		band := content.Immediate
		for band != content.VeryLong && g.Distance(&c.Token, other) > band.Metres() {
			band = band.Farther(1)
		}
		return view.Sighting{ID: other.ID, Seen: !g.Walled(c.Facing(other)), Band: names.Capital(band)}
	})
	if outlook != nil {
		outlook.Far = g.WithoutShortcuts(c, outlook.Far)
	}
	return outlook
}
