package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// CourseUsage is what ReadCourse reads.
const CourseUsage = "X,Y|toward NAME [N]|away from NAME [N]"

const maxMetres = grid.MaxSide * grid.Metres

func readMetres(l *line.Line, least int) int {
	metres := l.Number("the metres", least, maxMetres)
	l.Take("m")
	return metres
}

// ReadName reads the name of someone present or, in the GM's order, hidden.
func (s *Stage) ReadName(l *line.Line) game.ID {
	figures := s.Present()
	if s.direction.orders != nil {
		figures = s.Known()
	}
	i := l.Name("character", namesOf(figures))
	if i < 0 {
		return game.Nobody
	}
	if figures[i].Hidden {
		s.direction.orders.Secret = true
	}
	return figures[i].ID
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
		c.Metres = readMetres(l, 1)
	}
	return c
}

func (s *Stage) checkMapped() error {
	if !s.Mapped() {
		return game.Refuse(Moving, "there is no map; lay one with \"map 20 20\"")
	}
	return nil
}

// CheckFree refuses a square that nothing more can be put on.
func (s *Stage) CheckFree(at grid.Square, filled []grid.Square) error {
	if slices.Contains(filled, at) {
		return game.Refuse(Moving, "cover fills %s; choose a free square", at)
	}
	return cmp.Or(s.checkMapped(), s.checkSquare(at))
}

func readPlace(c *Cue) game.Deed {
	who, at := c.ReadName(c.Line), c.Square()
	return func() error {
		if err := c.CheckFree(at, c.Host.Filled()); err != nil {
			return err
		}
		c.Figure(who).At = at
		c.Log.Say(game.Ruling, "%s is placed on %s.", c.NameOf(who), at.String())
		return nil
	}
}

func readRange(c *Cue) game.Deed {
	a, b := c.ReadName(c.Line), c.ReadName(c.Line)
	metres := readMetres(c.Line, 0)
	return func() error {
		switch {
		case c.Mapped():
			return game.Refuse(Moving, "the map decides distances; use \"place NAME X,Y\", or \"map none\" first")
		case a == b:
			return game.Refuse(Moving, "a range is between two characters; name another")
		}
		c.setRange(c.Figure(a), c.Figure(b), metres)
		c.Log.Say(game.Ruling, "%s is %d m from %s.", c.NameOf(a), metres, c.NameOf(b))
		return nil
	}
}
