package stage

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
)

// A Setting is what tells a scene from the campaign's others, besides its floor and its figures.
type Setting struct {
	// Base is added to the ID of a figure that is made here, to give its Key.
	Base game.ID `json:"base,omitempty"`
	// Entrance is where the players' side first arrives on the map.
	Entrance *grid.Square `json:"entrance,omitempty"`
	// Pinned is replaced, never changed in place.
	Pinned []Note `json:"notes,omitempty"`
}

// SetBase implements game.Game.
func (s *Stage) SetBase(base game.ID) { s.Base = base }

func readEntrance(c *Cue) game.Deed {
	at := c.Square()
	return func() error {
		if err := c.checkMapped(); err != nil {
			return err
		}
		if !c.Size.Holds(at) {
			return c.checkSquare(at)
		}
		c.Entrance = &at
		c.Log.Note(true, "The entrance is at %s.", at.String())
		return nil
	}
}
