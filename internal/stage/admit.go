package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/verb"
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

// Arrival is the clauses of any line that adds foes: how many, how far off, and whether they wait out of sight.
func Arrival[D any, P drafter[D]]() verb.Fields[D] {
	const mostCopies = 20
	of := func(d *D) *Request { return P(d).request() }
	count := verb.Number("count", "How many", 1, mostCopies, func(d *D, n int) { of(d).Copies = n }).Clause().Asked()
	away := metres("Metres from the party", 1, func(d *D, n int) { of(d).Arrival.Away = n }).After("away").Optional().Asked().
		If(func(d *D) bool { return !of(d).stage.Mapped() }).
		Adjust(func(d *D, blank *game.Field) { blank.Value = cmp.Or(of(d).stage.Apart, usualMetres) })
	hidden := verb.Flag("hidden", "Hidden from the players", func(d *D) { of(d).Arrival.Hidden = true })
	later := encounterName("Prepare for a later encounter, called", func(d *D, name string) {
		of(d).Arrival.Hidden = true
		of(d).Arrival.Encounter = name
	}, count, away, hidden)
	return verb.Fields[D]{count, away, hidden, later}
}

var copyOrder = order{
	ID: "copy", Label: "Add copies", Tab: GMTab, When: (*draft).aboutFoe,
	Fields: fields{subjectField.Shown("FOE"), Arrival[draft]()},
	Do:     (*draft).copyFoe,
}

func (d *draft) copyFoe() error {
	original := d.subject()
	m := d.Arrival
	if !original.Foe {
		return game.Refuse("Foes", "%s is on the players' side; only foes are copied", original.Name)
	}
	if original.Hidden && !m.Hidden {
		m.Hidden = true
		m.Encounter = original.Encounter
	}
	m.Foe = true
	m.Side = original.Side
	m.Tactic = original.Tactic
	m.At = d.SquareOf(original)
	before := len(d.Figures)
	for range d.Copies {
		m.Name = nextCopy(original.Name, d.takenFor(m))
		if err := d.Host.Copy(original.ID, m, d.Seq); err != nil {
			return err
		}
		d.Figures[len(d.Figures)-1].Portrait = original.Portrait
	}
	return d.welcome(d.Command, before, d.Host.Join)
}
