package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/verb"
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

func encounterName[D any](label string, set func(*D, string), until ...verb.Field[D]) verb.Field[D] {
	text := verb.Text("encounter", label, set, until...)
	return text.After("for").Optional().Reading(func(l *line.Line, d *D) string {
		name := text.Read(l, d)
		if err := CheckName(name, nil); err != nil {
			l.Fail("%v", err)
		}
		return name
	})
}

var (
	hiddenField = figure("foe", "", setSubject, func(d *draft) []game.ID { return idsOf(d.hidden()) }).
			Called("hidden foe or prepared encounter").Given((*draft).subjectID)
	encounterField = verb.Name("encounter", "", setWord, (*draft).Encounters)
	bringInOrder   = order{
		ID: "bring in", Label: "Bring in", Tab: GMTab, When: (*draft).aboutHidden, Also: offerEncounters("Bring in ", false),
		Fields: fields{hiddenField.Or(encounterField)},
		Do:     func(d *draft) error { return d.bringIn(d.waiting()) },
	}
	dismissOrder = order{
		ID: "dismiss", Label: "Dismiss", Tab: GMTab, When: (*draft).aboutHidden, Also: offerEncounters("Dismiss ", true),
		Fields: bringInOrder.Fields,
		Do:     (*draft).dismiss,
	}
)

func (d *draft) subjectID() game.ID { return d.Subject }
func (d *draft) aboutHidden() bool  { return d.subject().Hidden }
func (d *draft) aboutFoe() bool     { return d.subject().Foe }
func (d *draft) aboutSeenFoe() bool { return d.aboutFoe() && !d.aboutHidden() }

func offerEncounters(label string, weighty bool) map[verb.Tab]verb.Offer[draft] {
	return map[verb.Tab]verb.Offer[draft]{EncounterTab: func(d *draft, m *menu) {
		if !d.By.GM {
			return
		}
		for _, name := range d.Encounters() {
			button := m.Add(label+name, encounterField.Is(name))
			button.About = name
			button.Weighty = weighty
		}
	}}
}

// waiting returns the hidden figure that an order names, or those of its encounter.
func (d *draft) waiting() []*Figure {
	if d.Subject != game.Nobody {
		return []*Figure{d.subject()}
	}
	return d.Prepared(d.word)
}

func (d *draft) bringIn(figures []*Figure) error {
	if err := d.Unhide(figures, d.Host.Filled()); err != nil {
		return err
	}
	return d.announce(d.Log, figures, d.Host.Join)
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

func (d *draft) dismiss() error {
	figures := d.waiting()
	for _, f := range figures {
		f.Hidden = false
	}
	d.Log.Note(true, "No longer waiting: %s.", names.And(namesOf(figures)))
	return nil
}

func (d *draft) foes() []game.ID {
	return idsOf(d.those(func(f *Figure) bool { return f.Foe && !f.Gone }))
}

var (
	foeField  = figure("foe", "", setSubject, (*draft).foes).Called("foe in the scene").Given((*draft).subjectID)
	hideOrder = order{
		ID: "hide", Label: "Hide", Tab: GMTab, When: (*draft).aboutSeenFoe,
		Fields: fields{foeField, encounterName("", setWord)},
		Ready:  (*draft).canLeave,
		Do:     func(d *draft) error { return d.hide(d.word) },
	}
	fleeOrder = order{
		ID: "flee", Label: "Flee", Tab: GMTab, When: (*draft).aboutSeenFoe,
		Fields: fields{foeField},
		Ready:  (*draft).canLeave,
		Do:     (*draft).flee,
	}
)

func (d *draft) hide(encounter string) error {
	f := d.subject()
	err := d.Host.Leave(f.ID)
	f.Hidden, f.Encounter = true, encounter
	return err
}

// flee keeps whoever flees among the hidden, since they may be back.
func (d *draft) flee() error {
	d.Log.Say(game.Plain, "%s flees.", d.NameOf(d.Subject))
	return d.hide("Fled")
}

const shown, secret = "shown", "secret"

var (
	secrecyField = verb.OneOf("setting", "", setWord, shown, secret)
	numbersOrder = order{
		ID: "numbers", Tab: GMTab, When: (*draft).aboutSeenFoe, Offer: (*draft).offerNumbers,
		Fields: fields{foeField, secrecyField},
		Do:     (*draft).setSecrecy,
	}
)

func (d *draft) offerNumbers(m *menu) {
	if d.subject().Shown {
		m.Add("Keep its numbers secret", secrecyField.Is(secret))
	} else {
		m.Add("Show its numbers", secrecyField.Is(shown))
	}
}

func (d *draft) setSecrecy() error {
	d.subject().Shown = d.word == shown
	d.Log.Say(game.Ruling, "%s's numbers are now %s.", d.NameOf(d.Subject), d.word)
	return nil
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
