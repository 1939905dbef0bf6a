package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
)

// Stowed is what is not on the table just now: a whole map that is put away, or the paint that lies
// beyond the edge of a map that was made smaller. Its lists are replaced, never changed in place.
type Stowed struct {
	Size grid.Size `json:"size,omitzero"`
	Paint
	// Placed lists the figures that had a square when the map was put away. They still have it.
	Placed []game.ID `json:"placed,omitempty"`
}

// Set lays the floor that an encounter asks for. One that says nothing of places changes nothing.
// The map makes room for the wanted squares, and keeps people off those that are filled.
func (s *Stage) Set(e *encounter.Encounter, wanted, filled []grid.Square) error {
	if e.Distance > 0 {
		s.putAway()
		s.Apart = e.Distance
		s.Ranges = nil
	}
	// Without a size, the map leaves room to move beyond the farthest thing on it.
	const margin = 20
	size, placed := cmp.Or(s.Size, s.Stowed.Size), false
	for _, m := range e.Members {
		if m.At != nil {
			placed = true
			size = grid.Size{max(size[0], m.At[0]+margin), max(size[1], m.At[1]+margin)}
		}
	}
	if !placed {
		return nil
	}
	for _, at := range slices.Concat(wanted, filled) {
		size = grid.Size{max(size[0], at[0]+1), max(size[1], at[1]+1)}
	}
	if size = (grid.Size{min(size[0], grid.MaxSide), min(size[1], grid.MaxSide)}); e.Size != nil {
		size = *e.Size
	}
	if err := s.Lay(size, filled); err != nil {
		return e.Root.Errorf("%v", err)
	}
	return nil
}

// Lay puts down a map with whatever was stowed, and finds a square for everyone who has none on it.
func (s *Stage) Lay(size grid.Size, filled []grid.Square) error {
	if i := slices.IndexFunc(filled, func(at grid.Square) bool { return !size.Holds(at) }); i >= 0 {
		return game.Refuse(Moving, "the cover on %s would be off the map; remove it, or make the map larger", filled[i])
	}
	var unplaced []*Figure
	for _, f := range s.Known() {
		placed := s.Mapped() || slices.Contains(s.Stowed.Placed, f.ID)
		if !placed || !size.Holds(f.At) || slices.Contains(filled, f.At) {
			unplaced = append(unplaced, f)
			f.At = nowhere
		}
	}
	paint := s.allPaint()
	beyond := paint.without(size.Holds)
	beyond.Picture = ""
	s.Floor = Floor{Size: size, Paint: paint.without(func(at grid.Square) bool { return !size.Holds(at) }), Stowed: Stowed{Paint: beyond}}
	for _, f := range unplaced {
		if err := s.seat(f, s.home(f), filled); err != nil {
			return err
		}
	}
	return nil
}

var nowhere = grid.Square{-1, -1}

// allPaint joins what is on the map with what is stowed.
func (f *Floor) allPaint() Paint {
	return Paint{
		Walls: slices.Concat(f.Walls, f.Stowed.Walls), Rough: slices.Concat(f.Rough, f.Stowed.Rough),
		Screens: slices.Concat(f.Screens, f.Stowed.Screens), Picture: cmp.Or(f.Picture, f.Stowed.Picture),
	}
}

// putAway stows the map, if there is one, and remembers the distances that it showed.
func (s *Stage) putAway() {
	if !s.Mapped() {
		return
	}
	mapped, known := s.Floor, s.Known()
	s.Floor = Floor{Stowed: Stowed{Size: mapped.Size, Paint: mapped.allPaint()}}
	for i, a := range known {
		s.Stowed.Placed = append(s.Stowed.Placed, a.ID)
		for _, b := range known[i+1:] {
			s.SetRange(a, b, mapped.Distance(a, b))
		}
	}
}

func readMap(c *Cue) game.Deed {
	var do game.Deed
	switch {
	case c.Take("none"):
		do = c.putMapAway
	case c.Take("back"):
		do = c.bringMapBack
	case c.Take("clear"):
		do = c.clearMap
	default:
		size := grid.Size{c.Number("the width", 1, grid.MaxSide), c.Number("the height", 1, grid.MaxSide)}
		do = func() error { return c.layMap(size) }
	}
	return game.Unless(c.Host.Busy(), do)
}

func (c *Cue) putMapAway() error {
	c.putAway()
	c.Log.Say(game.Ruling, "The map is put away. Distances are remembered.")
	return nil
}

func (c *Cue) bringMapBack() error {
	if c.Stowed.Size == (grid.Size{}) {
		return game.Refuse(Moving, "no map is put away; lay one with \"map 20 20\"")
	}
	return c.layMap(c.Stowed.Size)
}

func (c *Cue) clearMap() error {
	c.putAway()
	c.Stowed = Stowed{}
	c.Host.Sweep(func(grid.Square) bool { return true })
	c.Log.Say(game.Ruling, "The map is gone, with all that was on it. Distances are remembered.")
	return nil
}

func (c *Cue) layMap(size grid.Size) error {
	c.Log.Say(game.Ruling, "The map is %d by %d squares.", size[0], size[1])
	return c.Lay(size, c.Host.Filled())
}

// mapOptions adds what the GM can do to the map as a whole.
func (s *Stage) mapOptions(m *Menu, busy error) {
	const usual = 16
	stowed := s.Stowed.Size != grid.Size{}
	if stowed {
		m.Order("Bring the map back", "map back", busy)
	}
	size := cmp.Or(s.Size, s.Stowed.Size, grid.Size{usual, usual})
	m.Order("Set the map", "map", busy,
		game.Number("Width in squares", size[0], 1, grid.MaxSide), game.Number("Height in squares", size[1], 1, grid.MaxSide))
	if s.Picture != "" {
		m.Order("Take the picture away", "picture none", nil)
	}
	if s.Mapped() {
		m.Order("Put the map away", "map none", busy)
	}
	if s.Mapped() || stowed {
		m.Order("Clear the map", "map clear", busy)
		m.Confirm("Its picture, walls, cover and places all go. Putting the map away keeps them.")
	}
}
