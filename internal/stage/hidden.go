package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

func (s *Stage) hidden() []*Figure {
	return s.those(func(f *Figure) bool { return f.Hidden })
}

// Encounters lists the names of those that are prepared.
func (s *Stage) Encounters() (list []string) {
	for _, f := range s.hidden() {
		if f.Encounter != "" && !names.Has(list, f.Encounter) {
			list = append(list, f.Encounter)
		}
	}
	return list
}

// Prepared lists the figures that wait for an encounter.
func (s *Stage) Prepared(encounter string) []*Figure {
	return slices.DeleteFunc(s.hidden(), func(f *Figure) bool { return !names.Same(f.Encounter, encounter) })
}

// introduce gives a figure its alias when the players first see it.
func (s *Stage) introduce(f *Figure) {
	if f.Hidden || f.Alias != game.Nobody {
		return
	}
	last := s.Base
	for _, other := range s.Figures {
		if other.Alias < s.Base+game.MostInScene { // or it was introduced in another scene
			last = max(last, other.Alias)
		}
	}
	f.Alias = last + 1
}

func readEncounterName(l *line.Line) string {
	name := l.Text("the encounter's name", "count", "away", "hidden")
	if err := CheckName(name, nil); err != nil {
		l.Fail("%v", err)
	}
	return name
}

// waiting reads a prepared encounter, or one hidden figure.
func (c *Cue) waiting() []*Figure {
	encounters, hidden := c.Encounters(), c.hidden()
	switch i := c.Name("hidden foe or prepared encounter", append(namesOf(hidden), encounters...)); {
	case i < 0:
		return nil
	case i < len(hidden):
		return hidden[i : i+1]
	default:
		return c.Prepared(encounters[i-len(hidden)])
	}
}

func readBringIn(c *Cue) game.Deed {
	figures := c.waiting()
	return func() error {
		if err := c.Unhide(figures, c.Host.Filled()); err != nil {
			return err
		}
		return c.announce(c.Log, figures, c.Host.Join)
	}
}

// Unhide puts hidden figures on the stage, each on or next to its square.
func (s *Stage) Unhide(figures []*Figure, filled []grid.Square) error {
	for _, f := range figures {
		if f.unseen() {
			s.takeLowestNumber(f)
		}
		f.Gone = false
		f.Hidden = false
		f.Encounter = ""
		f.SeenBy = nil
		s.introduce(f)
		if !s.Mapped() {
			s.settle(f)
			continue
		}
		if err := s.seat(f, f.At, filled); err != nil {
			return err
		}
	}
	return nil
}

func readDismiss(c *Cue) game.Deed {
	figures := c.waiting()
	return game.Surely(func() {
		for _, f := range figures {
			f.Hidden = false
		}
		c.Log.Note(true, "No longer waiting: %s.", names.And(namesOf(figures)))
	})
}

// foe reads the name of one who is present.
func (c *Cue) foe() *Figure {
	foes := slices.DeleteFunc(c.Present(), func(f *Figure) bool { return !f.Foe })
	return cmp.Or(line.Pick(c.Line, "foe in the scene", foes, func(f *Figure) string { return f.Name }), &Figure{})
}

func readHide(c *Cue) game.Deed {
	f, encounter := c.foe(), ""
	if c.Take("for") {
		encounter = readEncounterName(c.Line)
	}
	return func() error { return c.hide(f, encounter) }
}

func (c *Cue) hide(f *Figure, encounter string) error {
	err := c.Host.Leave(f.ID)
	f.Hidden, f.Encounter = true, encounter
	return err
}

// readFlee keeps whoever flees among the hidden, since they may be back.
func readFlee(c *Cue) game.Deed {
	f := c.foe()
	return func() error {
		c.Log.Say(game.Plain, "%s flees.", f.Name)
		return c.hide(f, "Fled")
	}
}

func readNumbers(c *Cue) game.Deed {
	f, shown := c.foe(), line.Word(c.Line, "setting", "shown", "secret")
	return game.Surely(func() {
		f.Shown = shown == "shown"
		c.Log.Say(game.Ruling, "%s's numbers are now %s.", f.Name, shown)
	})
}

// concealment adds what the GM can do about who knows of a foe.
func (s *Stage) concealment(m *Menu, f *Figure, busy error) {
	if f.Foe {
		m.Order("Add copies", "copy "+m.Name, nil, s.ArrivalFields()...)
	}
	switch {
	case f.Hidden:
		m.Order("Bring in", "bring in "+m.Name, nil)
		m.Order("Dismiss", "dismiss "+m.Name, nil)
	case f.Foe:
		m.Order("Flee", "flee "+m.Name, busy)
		m.Order("Hide", "hide "+m.Name, busy)
		if f.Shown {
			m.Order("Keep its numbers secret", "numbers "+m.Name+" secret", nil)
		} else {
			m.Order("Show its numbers", "numbers "+m.Name+" shown", nil)
		}
	}
}

// explainHidden replaces the error of a GM's line that failed on the name of a hidden foe.
func (s *Stage) explainHidden(l *line.Line, err error) error {
	for _, f := range s.hidden() {
		if l.FailedOn(f.Name) {
			return game.Refuse("Foes", "%s is hidden; bring it in first", f.Name)
		}
	}
	return err
}
