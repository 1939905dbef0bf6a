package stage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// The groups of options that every game has.
const (
	TurnGroup      = "Turn"
	RollGroup      = "Roll" // what can still be done about one
	SceneGroup     = "Scene"
	EncounterGroup = "Encounter"
	GMGroup        = "GM"
)

// Others offers everyone else as a choice, opponents first and then the nearest, each with whatever
// the function has against it.
func (s *Stage) Others(f *Figure, refused func(game.ID) error) []game.Choice {
	others := slices.DeleteFunc(s.Present(), func(other *Figure) bool { return other == f })
	rank := func(other *Figure) int {
		if other.Side == f.Side {
			return maxMetres + s.Distance(f, other)
		}
		return s.Distance(f, other)
	}
	slices.SortStableFunc(others, func(a, b *Figure) int { return cmp.Compare(rank(a), rank(b)) })
	var choices []game.Choice
	for _, other := range others {
		choice := game.Choice{Label: other.Name, Words: line.Quote(other.Name), Hint: fmt.Sprintf("%d m", s.Distance(f, other))}
		if refused != nil {
			choice.Refused = game.Why(refused(other.ID))
		}
		choices = append(choices, choice)
	}
	return choices
}

// Anyone offers oneself, and then the others, allies first.
func (s *Stage) Anyone(f *Figure, refused func(game.ID) error) []game.Choice {
	choices := []game.Choice{{Label: f.Name, Words: line.Quote(f.Name), Hint: "self", Refused: game.Why(refused(f.ID))}}
	var opponents []game.Choice
	for _, choice := range s.Others(f, refused) {
		if slices.ContainsFunc(s.Present(), func(other *Figure) bool { return other.Name == choice.Label && other.Side == f.Side }) {
			choices = append(choices, choice)
		} else {
			opponents = append(opponents, choice)
		}
	}
	return append(choices, opponents...)
}

// CourseFields are the blanks for where a figure moves.
func (s *Stage) CourseFields(f *Figure) []game.Field {
	if s.Mapped() {
		return []game.Field{game.Square("Where to")}
	}
	var ways []game.Choice
	for _, way := range []string{"toward", "away from"} {
		for _, other := range s.Others(f, func(id game.ID) error { return s.CheckCourse(f, Course{Other: id, Away: way != "toward"}) }) {
			other.Label, other.Words = names.Capital(way)+" "+other.Label, way+" "+other.Words
			ways = append(ways, other)
		}
	}
	return []game.Field{
		game.Choose("Which way", ways...),
		game.Number("Metres (0 for as far as possible)", 0, 0, maxMetres).OrNot(),
	}
}

// TurnOptions start a fight, pass its turns and end it. A player can only end their own turn. In a
// fight the GM always has the same three, so that none ever takes another's place under a finger.
func (s *Stage) TurnOptions(v game.Viewer, host Host, start, end error) []game.Option {
	m := Menu{Group: TurnGroup}
	switch {
	case v.GM && !s.Fighting():
		m.Order("Start fight", "start", start)
	case v.GM:
		m.Order("Next turn", "next", host.CanPassTurn())
		m.List = append(m.List, s.volleyOption(host))
		m.Order("End fight", "end", end)
		m.Confirm("The turn order is dropped.")
	case s.Fighting() && v.Controls(s.Turn()):
		m.Order("End my turn", "next", host.CanPassTurn())
	}
	return m.List
}

// Turns is the rule that refusals about turns name.
const Turns = "Initiative"

// CheckStart refuses a fight that cannot start, given who is able to take part.
func (s *Stage) CheckStart(able func(game.ID) bool) error {
	switch {
	case s.Fighting():
		return game.Refuse(Turns, "a fight is already on; use \"end\" first")
	case !slices.ContainsFunc(s.Figures, func(f *Figure) bool { return !f.Gone && able(f.ID) }):
		return game.Refuse(Turns, "nobody here is able to fight; add characters first")
	}
	return nil
}

// CheckFighting refuses what only makes sense during a fight.
func (s *Stage) CheckFighting() error {
	if !s.Fighting() {
		return game.Refuse(Turns, "no fight is on; use \"start\" first")
	}
	return nil
}

// CheckTurn refuses a figure that acts out of turn.
func (s *Stage) CheckTurn(f *Figure) error {
	switch {
	case !s.Fighting() || s.Turn() == f.ID:
		return nil
	case !slices.Contains(s.Order, f.ID):
		return game.Refuse(Turns, "%s is not in the turn order; use \"join\" to roll initiative", f.Name)
	}
	return s.Forbid(Turns, "it is %s's turn, not %s's; wait for \"next\"", s.NameOf(s.Turn()), f.Name)
}

// CheckJoin refuses a figure that cannot come late to a fight.
func (s *Stage) CheckJoin(f *Figure) error {
	if slices.Contains(s.Order, f.ID) {
		return game.Refuse(Turns, "%s is already in the turn order", f.Name)
	}
	return s.CheckFighting()
}

// EncounterOptions offers the GM each encounter that is prepared.
func (s *Stage) EncounterOptions(v game.Viewer) []game.Option {
	if !v.GM {
		return nil
	}
	m := Menu{Group: EncounterGroup}
	for _, name := range s.Encounters() {
		m.Order("Bring in "+name, "bring in "+line.Quote(name), nil)
		m.List[len(m.List)-1].About = name
		m.Order("Dismiss "+name, "dismiss "+line.Quote(name), nil)
		m.List[len(m.List)-1].About, m.List[len(m.List)-1].Weighty = name, true
	}
	return m.List
}

// SceneOptions adds what the GM can do to the scene in any game.
func (s *Stage) SceneOptions(m *Menu, host Host) {
	busy := host.Busy()
	if len(s.fallen(host)) > 0 {
		m.Order("Clear away fallen foes", "sweep", busy)
	}
	s.returns(m)
	s.mapOptions(m, busy)
}

// Distances lists how far the others are, when there is no map to show it and they are not all at hand.
func (s *Stage) Distances(f *Figure) []game.Entry {
	if s.Mapped() || s.Apart == 0 && len(s.Ranges) == 0 {
		return nil
	}
	var entries []game.Entry
	for _, other := range s.Others(f, nil) {
		entries = append(entries, game.Entry{Label: other.Label, Value: other.Hint})
	}
	return entries
}
