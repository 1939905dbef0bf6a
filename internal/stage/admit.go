package stage

import (
	"cmp"
	"slices"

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
	for _, f := range s.Figures[before:] {
		f.Brought = !cmd.By.GM
		f.Unaccepted = f.Brought && len(cmd.By.Characters) > 0
	}
	return warnings, s.welcome(cmd, before, join)
}

// AdmitCopies is Admit for some numbered copies of one member.
func (s *Stage) AdmitCopies(cmd game.Command, m encounter.Member, count int, enter func(encounter.Member) error, join func(game.ID) error) error {
	before, name := len(s.Figures), m.Name
	for range count {
		if taken := s.takenFor(m); count > 1 && names.Has(taken, name+" 1") {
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
	if hidden := slices.DeleteFunc(slices.Clone(s.Figures[before:]), func(f *Figure) bool { return !f.Hidden }); len(hidden) > 0 {
		cmd.Log.Note(true, "Waiting out of sight: %s.", names.And(namesOf(hidden)))
	}
	return s.announce(cmd.Log, slices.DeleteFunc(slices.Clone(s.Figures[before:]), func(f *Figure) bool { return f.Hidden }), join)
}

func (s *Stage) announce(log *game.Log, newcomers []*Figure, join func(game.ID) error) error {
	if len(newcomers) > 0 {
		log.Say(game.Ruling, "Joining the scene: %s.", names.And(namesOf(newcomers)))
	}
	for _, f := range newcomers {
		if !s.Fighting() || slices.Contains(s.Order, f.ID) {
			continue
		}
		if err := join(f.ID); err != nil {
			return err
		}
	}
	return nil
}

const mostCopies = 20

// ArrivalUsage is the clauses of any line that adds foes.
const ArrivalUsage = " [count N] [away N] [hidden] [for ENCOUNTER]"

// Arrival is those clauses: how many to add, how far off, and whether they wait out of sight.
func Arrival(l *line.Line, m *encounter.Member, count *int) []line.Clause {
	return []line.Clause{
		{Keyword: "count", Read: func() { *count = l.Number("the count", 1, mostCopies) }},
		{Keyword: "away", Read: func() { m.Away = readMetres(l, 1) }},
		line.Flag("hidden", &m.Hidden),
		{Keyword: "for", Read: func() { m.Hidden, m.Encounter = true, readEncounterName(l) }},
	}
}

// ArrivalFields are the blanks for them.
func (s *Stage) ArrivalFields() []game.Field {
	const usualMetres = 10
	fields := []game.Field{game.Number("How many", 1, 1, mostCopies).After("count")}
	if !s.Mapped() {
		fields = append(fields, game.Number("Metres from the party", cmp.Or(s.Apart, usualMetres), 1, maxMetres).After("away"))
	}
	return append(fields, game.Toggle("Hidden from the players", "hidden"), game.Text("Prepare for a later encounter, called").After("for").OrNot())
}

func readCopy(c *Cue) game.Deed {
	who, count := c.ReadName(c.Line), 1
	var m encounter.Member
	c.Clauses(Arrival(c.Line, &m, &count)...)
	return func() error {
		original := c.Figure(who)
		if !original.Foe {
			return game.Refuse("Foes", "%s is on the players' side; only foes are copied", original.Name)
		}
		if original.Hidden && !m.Hidden {
			m.Hidden, m.Encounter = true, original.Encounter
		}
		m.Foe, m.Side, m.Tactic, m.At = true, original.Side, original.Tactic, c.SquareOf(original)
		before := len(c.Figures)
		for range count {
			m.Name = nextCopy(original.Name, c.takenFor(m))
			if err := c.Host.Copy(who, m, c.Seq); err != nil {
				return err
			}
		}
		return c.welcome(c.Command, before, c.Host.Join)
	}
}
