package stage

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
)

// MaxName is the most characters in a name.
const MaxName = 60

// CheckName refuses a name that lines could not use, or that one of the others has.
func CheckName(name string, others []string) error {
	switch {
	case names.Key(name) == "":
		return game.Refuse("Names", "a name is missing; give one with a letter or a digit in it")
	case utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, unicode.IsControl):
		return game.Refuse("Names", "a name is one line of at most %d characters; shorten it", MaxName)
	case names.Has(others, name):
		return game.Refuse("Names", "the name %q is already taken; choose another", name)
	}
	return nil
}

// Rename gives a figure a name that nobody else has.
func (s *Stage) Rename(f *Figure, name string) error {
	s.yield(f, name)
	others := slices.DeleteFunc(s.Taken(), func(other string) bool { return other == f.Name })
	if err := CheckName(name, others); err != nil {
		return err
	}
	f.Name = name
	return nil
}

// yield numbers a hidden foe whose name a player wants, since a refusal would give it away.
func (s *Stage) yield(to *Figure, name string) {
	for _, f := range s.hidden() {
		if !to.Foe && names.Same(f.Name, name) {
			f.Name = names.Unique(f.Name, s.Taken())
		}
	}
}

// Set lays the floor that an encounter asks for. One that says nothing of places changes nothing.
// The map makes room for the wanted squares, and keeps people off those that are filled.
func (s *Stage) Set(e *encounter.Encounter, wanted, filled []grid.Square) error {
	if e.Distance > 0 {
		s.Floor = Floor{Apart: e.Distance}
	}
	// Without a size, the map leaves room to move beyond the farthest thing on it.
	const margin = 20
	size, placed := s.Size, false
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

// Lay puts down a map, and finds a square for everyone who has none on it.
func (s *Stage) Lay(size grid.Size, filled []grid.Square) error {
	if i := slices.IndexFunc(filled, func(at grid.Square) bool { return !size.Holds(at) }); i >= 0 {
		return game.Refuse(Moving, "the cover on %s would be off the map; remove it, or make the map larger", filled[i])
	}
	var unplaced []*Figure
	for _, f := range s.Known() {
		if !s.Mapped() || !size.Holds(f.At) || slices.Contains(filled, f.At) {
			unplaced, f.At = append(unplaced, f), nowhere
		}
	}
	s.Floor = Floor{Size: size, Paint: s.within(size)}
	for _, f := range unplaced {
		if err := s.seat(f, s.home(f), filled); err != nil {
			return err
		}
	}
	return nil
}

var nowhere = grid.Square{-1, -1}

func (s *Stage) home(f *Figure) grid.Square {
	if f.Foe {
		return grid.Square{s.Size[0] * 3 / 4, s.Size[1] / 2}
	}
	return grid.Square{s.Size[0] / 4, s.Size[1] / 2}
}

func (s *Stage) seat(f *Figure, near grid.Square, filled []grid.Square) error {
	at, ok := s.Size.Nearest(near, func(at grid.Square) bool {
		return !slices.Contains(filled, at) && !slices.Contains(s.Walls, at) &&
			!slices.ContainsFunc(s.Figures, func(other *Figure) bool {
				return other != f && other.At == at && (!other.Gone || other.Hidden && f.Hidden)
			})
	})
	if !ok {
		return game.Refuse(Moving, "the map has no free square for %s; make it larger", f.Name)
	}
	f.At = at
	return nil
}

// Enter fills in the figure of a member and puts it on the stage, on or next to the square it asks for.
// A foe whose name is taken gets a number.
func (s *Stage) Enter(f *Figure, m encounter.Member, seq int, filled []grid.Square) error {
	*f = Figure{ID: game.ID(len(s.Figures) + 1), Name: m.Name, Since: seq, Side: s.sideOf(m), Foe: m.Foe, Tactic: m.Tactic}
	if m.Hidden && !m.Foe {
		return m.Entry.Errorf("only foes can be hidden; put %s on another side", m.Name)
	}
	f.Gone, f.Hidden, f.Encounter = m.Hidden, m.Hidden, m.Encounter
	s.yield(f, f.Name)
	taken := s.Taken()
	if m.Foe && m.Side == "" {
		f.Name = names.Unique(f.Name, taken)
	}
	if err := CheckName(f.Name, taken); err != nil {
		return m.Entry.Errorf("%v", err)
	}
	if s.Mapped() {
		near := s.home(f)
		if m.At != nil {
			near = *m.At
		}
		if !s.Size.Holds(near) {
			return m.Entry.Get("at").Errorf("%v", s.checkSquare(near))
		}
		if err := s.seat(f, near, filled); err != nil {
			return m.Entry.Errorf("%v", err)
		}
	}
	s.introduce(f)
	s.Figures = append(s.Figures, f)
	return nil
}

func (s *Stage) sideOf(m encounter.Member) string {
	if m.Side != "" {
		return m.Side
	}
	for _, f := range s.Present() {
		if f.Foe == m.Foe {
			return f.Side
		}
	}
	if m.Foe {
		return "foes"
	}
	return "players"
}

// CheckBuild keeps a player from acting with a build that is illegal and not accepted. The GM never is.
func CheckBuild(by game.Viewer, f *Figure, illegal []string) error {
	if by.GM || len(illegal) == 0 {
		return nil
	}
	return game.Refuse("Creation", "%s's build breaks the rules; edit it, or ask the GM to accept it", f.Name)
}

// Accept logs that the GM lets an illegal build stand, or refuses if there is nothing to accept.
func Accept(f *Figure, illegal []string, log *game.Log) error {
	if len(illegal) == 0 {
		return game.Refuse("Creation", "%s's build breaks no rule, so there is nothing to accept", f.Name)
	}
	log.Say(game.Ruling, "The GM accepts %s's build.", f.Name)
	for _, fault := range illegal {
		log.Show("%s", fault)
	}
	return nil
}
