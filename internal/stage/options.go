package stage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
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

// TurnOptions start a fight, pass its turns and end it. A player can only end their own turn.
func (s *Stage) TurnOptions(v game.Viewer, host Host, start error) []game.Option {
	switch next, end := host.CanPassTurn(), host.Busy(); {
	case v.GM && !s.Fighting():
		return []game.Option{game.Offer(TurnGroup, "Start fight", "start").Unless(start)}
	case v.GM && s.won(host):
		return []game.Option{game.Offer(TurnGroup, "End fight", "end").Unless(end), game.Offer(TurnGroup, "Next turn", "next").Unless(next)}
	case v.GM:
		return append([]game.Option{
			game.Offer(TurnGroup, "Next turn", "next").Unless(next),
			game.Offer(SceneGroup, "End fight", "end").Unless(end),
		}, s.VolleyOptions(v, host)...)
	case s.Fighting() && v.Controls(s.Turn()):
		return []game.Option{game.Offer(TurnGroup, "End my turn", "next").Unless(next)}
	}
	return nil
}

// won reports whether foes are present, and all of them beaten.
func (s *Stage) won(host Host) (won bool) {
	for _, f := range s.Figures {
		if f.Foe && !f.Gone {
			if won = host.Beaten(f.ID); !won {
				return false
			}
		}
	}
	return won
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
	const usual = 16
	size := cmp.Or(s.Size, grid.Size{usual, usual})
	m.Order("Set the map", "map", busy,
		game.Number("Width in squares", size[0], 1, grid.MaxSide), game.Number("Height in squares", size[1], 1, grid.MaxSide))
	s.returns(m)
	if s.Picture != "" {
		m.Order("Take the picture away", "picture none", nil)
	}
	if s.Mapped() {
		m.Order("Put the map away", "map none", busy)
		m.List[len(m.List)-1].Weighty = len(s.Walls)+len(s.Rough)+len(s.Screens)+len(s.Picture) > 0
	}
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
