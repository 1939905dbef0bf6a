package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
)

// Reach is how far, in metres, neighbours on the grid are from each other.
const Reach = grid.Metres

// A Floor is a map of squares or, without one, the distances between people.
type Floor struct {
	Size grid.Size `json:"size,omitzero"`
	Paint
	// Apart is the distance between the sides, for pairs that have no Range of their own.
	Apart  int     `json:"apart,omitempty"`
	Ranges []Range `json:"ranges,omitempty"`
}

// A Range is a remembered distance. Between lists the lower ID first.
type Range struct {
	Between [2]game.ID `json:"between"`
	Metres  int        `json:"metres"`
}

// Mapped reports whether there is a map.
func (f *Floor) Mapped() bool { return f.Size[0] != 0 }

// SquareOf returns where a figure stands, or nil without a map.
func (f *Floor) SquareOf(figure *Figure) *grid.Square {
	if !f.Mapped() {
		return nil
	}
	return new(figure.At)
}

// Distance returns the metres between two figures.
func (f *Floor) Distance(a, b *Figure) int {
	switch {
	case f.Mapped():
		return a.At.To(b.At) * grid.Metres
	case a == b:
		return 0
	}
	if i := f.rangeOf(a, b); i >= 0 {
		return f.Ranges[i].Metres
	}
	if a.Side == b.Side {
		return Reach
	}
	return max(f.Apart, Reach)
}

func pair(a, b *Figure) [2]game.ID { return [2]game.ID{min(a.ID, b.ID), max(a.ID, b.ID)} }

func (f *Floor) rangeOf(a, b *Figure) int {
	return slices.IndexFunc(f.Ranges, func(r Range) bool { return r.Between == pair(a, b) })
}

// SetRange remembers the distance between two figures.
func (f *Floor) SetRange(a, b *Figure, metres int) {
	if i := f.rangeOf(a, b); i >= 0 {
		f.Ranges[i].Metres = metres
	} else {
		f.Ranges = append(f.Ranges, Range{pair(a, b), metres})
	}
}

// Shift moves a figure, without a map, to a new distance from another. Its distances to everyone else
// change as little as geometry allows: whoever stood by the other is now near too.
func (s *Stage) Shift(mover, other *Figure, metres int) {
	for _, third := range s.Figures {
		if third == mover || third == other || third.Gone {
			continue
		}
		side := s.Distance(other, third)
		nearest, farthest := max(side-metres, metres-side, Reach), side+metres
		s.SetRange(mover, third, min(max(s.Distance(mover, third), nearest), farthest))
	}
	s.SetRange(mover, other, metres)
}

// Occupant returns who stands on a square, or nil.
func (s *Stage) Occupant(at grid.Square) *Figure {
	for _, f := range s.Figures {
		if f.At == at && !f.Gone {
			return f
		}
	}
	return nil
}

// A Course is where someone means to go: a square or, without a map, toward or away from another.
type Course struct {
	To    grid.Square `json:"to,omitzero"`
	Other game.ID     `json:"other,omitempty"`
	Away  bool        `json:"away,omitempty"`
	// Metres is 0 for as far as one can.
	Metres int `json:"metres,omitempty"`
}

// Moving is the rule that refusals about places name.
const Moving = "Movement"

// CheckCourse refuses a course that leads nowhere.
func (s *Stage) CheckCourse(mover *Figure, c Course) error {
	switch {
	case s.Mapped() && c.Other != game.Nobody:
		return game.Refuse(Moving, "there is a map; name a square, as in \"move 5,7\"")
	case s.Mapped():
		return s.checkSquare(c.To)
	case c.Other == game.Nobody:
		return game.Refuse(Moving, "there is no map; move toward or away from someone")
	case c.Other == mover.ID:
		return game.Refuse(Moving, "%s needs someone else to move toward or away from", mover.Name)
	case !c.Away && s.Distance(mover, s.Figure(c.Other)) <= Reach:
		return game.Refuse(Moving, "%s is already within reach of %s", mover.Name, s.NameOf(c.Other))
	}
	return nil
}

func (s *Stage) checkSquare(at grid.Square) error {
	if !s.Size.Holds(at) {
		return game.Refuse(Moving, "%s is off the map; squares run from 0,0 to %d,%d", at, s.Size[0]-1, s.Size[1]-1)
	}
	if slices.Contains(s.Walls, at) {
		return game.Refuse(Moving, "%s is a wall; choose a free square", at)
	}
	if other := s.Occupant(at); other != nil {
		return game.Refuse(Moving, "%s is on %s; choose a free square", other.Name, at)
	}
	return nil
}

// Length returns the metres of a course in a straight line. Without a map and a stated length, it
// goes as far as the limit allows, and stops within reach.
func (s *Stage) Length(mover *Figure, c Course, limit int) int {
	if s.Mapped() {
		return mover.At.To(c.To) * grid.Metres
	}
	metres := c.Metres
	if metres == 0 {
		metres = max(limit, 1)
	}
	if !c.Away {
		metres = min(metres, s.Distance(mover, s.Figure(c.Other))-Reach)
	}
	return metres
}

// Follow moves a figure along a course of the given length, and logs it with the verb.
func (s *Stage) Follow(mover *Figure, c Course, metres int, log *game.Log, verb string) {
	if s.Mapped() {
		mover.At = c.To
		log.Say(game.Plain, "%s %s %d m, to %d,%d.", mover.Name, verb, metres, c.To[0], c.To[1])
		return
	}
	other, change := s.Figure(c.Other), -metres
	if c.Away {
		change = metres
	}
	s.Shift(mover, other, s.Distance(mover, other)+change)
	log.Say(game.Plain, "%s %s %d m, and is %d m from %s.", mover.Name, verb, metres, s.Distance(mover, other), other.Name)
}
