package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
)

func (s *Stage) home(f *Figure) grid.Square {
	if f.Foe {
		return grid.Square{s.Size[0] * 3 / 4, s.Size[1] / 2}
	}
	if s.Entrance != nil && s.Size.Holds(*s.Entrance) {
		return *s.Entrance
	}
	return grid.Square{s.Size[0] / 4, s.Size[1] / 2}
}

func (s *Stage) seat(f *Figure, near grid.Square, filled []grid.Square) error {
	at, ok := s.Size.Nearest(near, func(at grid.Square) bool {
		return !slices.Contains(filled, at) && !s.IsWall(at) &&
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
	if s.Base != 0 {
		f.Origin = s.Base + f.ID
	}
	if m.Hidden && !m.Foe {
		return m.Entry.Errorf("only foes can be hidden; put %s on another side", m.Name)
	}
	f.Gone, f.Hidden, f.Encounter = m.Hidden, m.Hidden, m.Encounter
	if m.Foe && m.Side == "" {
		f.Name = names.Unique(f.Name, s.takenFor(m))
	}
	s.yield(f, f.Name)
	if err := checkCharacterName(f.Name, s.Taken()); err != nil {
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
	s.arrive(f, m.Away)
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
