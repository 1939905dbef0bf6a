package stage

import (
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// Admit brings in an encounter's members with the game's own function, and reports all of their
// mistakes at once. If a fight is on, each then joins it.
func (s *Stage) Admit(
	cmd game.Command, e *encounter.Encounter, system string,
	enter func(game.Command, encounter.Member) ([]game.Warning, error), join func(game.ID) error,
) ([]game.Warning, error) {
	var warnings []game.Warning
	var mistakes []error
	before := len(s.Figures)
	for _, m := range e.Members {
		var more []game.Warning
		err := m.Check(system)
		if err == nil {
			more, err = enter(cmd, m)
		}
		warnings, mistakes = append(warnings, more...), append(mistakes, err)
	}
	if err := game.Distinct(mistakes); err != nil {
		return nil, err
	}
	return warnings, s.welcome(cmd, before, join)
}

// AdmitCopies is Admit for some numbered copies of one member.
func (s *Stage) AdmitCopies(cmd game.Command, m encounter.Member, count int, enter func(encounter.Member) error, join func(game.ID) error) error {
	before, name := len(s.Figures), m.Name
	for range count {
		if taken := s.Names(); count > 1 && names.Has(taken, name+" 1") {
			m.Name = names.Unique(name, append(taken, name))
		} else if count > 1 {
			m.Name = name + " 1"
		}
		if err := enter(m); err != nil {
			return err
		}
	}
	return s.welcome(cmd, before, join)
}

func (s *Stage) welcome(cmd game.Command, before int, join func(game.ID) error) error {
	newcomers := s.Figures[before:]
	cmd.Log.Say(game.Ruling, "Joining the scene: %s.", names.And(names.Of(newcomers, func(f *Figure) string { return f.Name })))
	for i := 0; i < len(newcomers) && s.Fighting(); i++ {
		if err := join(newcomers[i].ID); err != nil {
			return err
		}
	}
	return nil
}

const mostCopies = 20

// Copies is the clause that says how many to add.
func Copies(l *line.Line, count *int) line.Clause {
	return line.Clause{Keyword: "count", Read: func() { *count = l.Number("the count", 1, mostCopies) }}
}

// CopiesField is the blank for that clause.
func CopiesField() game.Field { return game.Number("How many", 1, 1, mostCopies).After("count") }
