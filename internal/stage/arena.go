package stage

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
)

func readTactic(c *Cue) game.Deed {
	who, tactic := c.ReadName(c.Line), line.Word(c.Line, "tactic", encounter.Hold.Choices()...)
	return game.Surely(func() {
		c.Figure(who).Tactic = encounter.Tactic(tactic)
		c.Log.Note(true, "%s's tactic is %s.", c.NameOf(who), tactic)
	})
}

// Fighters lists the figures for an arena, given which of them take part and what tactics leave unused. It refuses a fight of one side.
func (s *Stage) Fighters(able func(game.ID) bool, unused func(game.ID) []string) ([]game.Fighter, error) {
	fighters := make([]game.Fighter, len(s.Figures))
	var count game.Count
	for _, f := range s.Present() {
		if able(f.ID) {
			fighters[f.ID-1] = game.Fighter{Name: f.Name, Side: f.Side, Foe: f.Foe, Tactic: string(cmp.Or(f.Tactic, encounter.Skirmish)), Unused: unused(f.ID)}
			count.Stands(f.Side)
		}
	}
	if !count.Contested {
		return nil, game.Refuse("Simulator", "a fight takes two sides with someone standing; add foes, or bring in an encounter")
	}
	return fighters, nil
}

// Consult lends the stage an atlas, so that a move is not searched for again once it has been planned.
func (s *Stage) Consult(atlas *grid.Cache) { s.walker.Cache = atlas }

// Toward returns the course that gets a figure nearest to another within some metres of walking, or false if none gets nearer.
func (s *Stage) Toward(atlas *grid.Cache, f, other *Figure, metres int) (course Course, ok bool) {
	if s.Distance(f, other) <= Reach || metres <= 0 {
		return course, false
	}
	if !s.Mapped() {
		return Course{Other: other.ID, Metres: metres}, true
	}
	course.To, ok = atlas.Approach(f.At, other.At, metres/grid.Metres, func(at grid.Square) bool { return s.Occupant(at) == nil })
	return course, ok
}
