package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// The usages of the lines that the stage reads, the same in every game.
const (
	MapUsage    = "map WIDTH HEIGHT|none"
	PlaceUsage  = "place NAME X,Y"
	RangeUsage  = "range NAME NAME N"
	CourseUsage = "X,Y|toward NAME [N]|away from NAME [N]"
)

const maxMetres = grid.MaxSide * grid.Metres

// ReadName reads the name of someone present.
func (s *Stage) ReadName(l *line.Line) game.ID {
	if i := l.Name("character", s.Names()); i >= 0 {
		return s.Present()[i].ID
	}
	return game.Nobody
}

// ReadLoot reads "ITEM from NAME", given what can be taken from each owner.
func (s *Stage) ReadLoot(l *line.Line, loot func(game.ID) []string) (owner game.ID, item string) {
	item = l.Text("what to take", "from")
	l.Need("from")
	if owner = s.ReadName(l); owner == game.Nobody {
		return owner, ""
	}
	list := loot(owner)
	if i := names.Index(list, item); i >= 0 {
		return owner, list[i]
	}
	l.Fail("%s", names.Unknown("thing that can be taken from "+s.NameOf(owner), item, list))
	return owner, ""
}

// ReadCourse reads where someone is going.
func (s *Stage) ReadCourse(l *line.Line) (c Course) {
	if c.Away = l.Take("away from"); !c.Away && !l.Take("toward") && !l.Take("towards") {
		return Course{To: l.Square()}
	}
	if c.Other = s.ReadName(l); l.SeesNumber() {
		c.Metres = l.Number("the metres", 1, maxMetres)
		l.Take("m")
	}
	return c
}

// ReadMap reads the line that lays a map or takes it away, and returns what does it.
func (s *Stage) ReadMap(l *line.Line, log *game.Log, filled []grid.Square) func() error {
	if l.Take("none") {
		return func() error {
			mapped, present := s.Floor, s.Present()
			s.Floor = Floor{Apart: s.Apart}
			for i, a := range present {
				for _, b := range present[:i] {
					s.SetRange(a, b, mapped.Distance(a, b))
				}
			}
			log.Say(game.Ruling, "The map is put away. Distances are remembered.")
			return nil
		}
	}
	size := grid.Size{l.Number("the width", 1, grid.MaxSide), l.Number("the height", 1, grid.MaxSide)}
	return func() error {
		log.Say(game.Ruling, "The map is %d by %d squares.", size[0], size[1])
		return s.Lay(size, filled)
	}
}

// CheckFree refuses a square that nothing more can be put on.
func (s *Stage) CheckFree(at grid.Square, filled []grid.Square) error {
	if !s.Mapped() {
		return game.Refuse(Moving, "there is no map; lay one with \"map 20 20\"")
	}
	if slices.Contains(filled, at) {
		return game.Refuse(Moving, "cover fills %s; choose a free square", at)
	}
	return s.checkSquare(at)
}

// ReadPlace reads the line that puts someone on a square, and returns what does it.
func (s *Stage) ReadPlace(l *line.Line, log *game.Log, filled []grid.Square) func() error {
	who, at := s.ReadName(l), l.Square()
	return func() error {
		if err := s.CheckFree(at, filled); err != nil {
			return err
		}
		s.Figure(who).At = at
		log.Say(game.Ruling, "%s is placed on %s.", s.NameOf(who), at.String())
		return nil
	}
}

// ReadRange reads the line that sets a distance, and returns what does it.
func (s *Stage) ReadRange(l *line.Line, log *game.Log) func() error {
	a, b, metres := s.ReadName(l), s.ReadName(l), l.Number("the metres", 0, maxMetres)
	l.Take("m")
	return func() error {
		switch {
		case s.Mapped():
			return game.Refuse(Moving, "the map decides distances; use \"place NAME X,Y\", or \"map none\" first")
		case a == b:
			return game.Refuse(Moving, "a range is between two characters; name another")
		}
		s.SetRange(s.Figure(a), s.Figure(b), metres)
		log.Say(game.Ruling, "%s is %d m from %s.", s.NameOf(a), metres, s.NameOf(b))
		return nil
	}
}
