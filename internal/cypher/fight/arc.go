package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// An Arc is a story of a character's own, which earns XP as it unfolds.
type Arc struct {
	Name string `json:"name"`
	// Reached is its latest Beat.
	Reached Beat `json:"reached,omitempty"`
}

// A Beat is a moment in an arc.
type Beat string

// The beats. Any number of steps lead to a climax, won or lost, and then to the resolution.
const (
	ArcStep    Beat = "step"
	ClimaxWon  Beat = "won"
	ClimaxLost Beat = "lost"
	Resolution Beat = "resolution"
)

// Next lists the beats that can come next.
func (a Arc) Next() []Beat {
	switch a.Reached {
	case Resolution:
		return nil
	case ClimaxWon, ClimaxLost:
		return []Beat{Resolution}
	}
	return []Beat{ArcStep, ClimaxWon, ClimaxLost}
}

// ArcNames lists a character's arcs, finished or not.
func (c *Combatant) ArcNames() []string {
	return names.Of(c.Arcs, func(arc Arc) string { return arc.Name })
}

func (f *Fight) canBeginArc(c *Combatant, a *Action) error {
	if err := stage.CheckName(a.Task, c.ArcNames()); err != nil || len(c.Arcs) == 0 {
		return err
	}
	return f.canSpendXP(c, a)
}

func (f *Fight) beginArc(c *Combatant, a *Action) {
	if f.log.Say(game.Plain, "%s begins an arc: %s.", c.Name, a.Task); len(c.Arcs) > 0 {
		f.spendXP(c)
	}
	c.Arcs = append(c.Arcs, Arc{Name: a.Task})
}

// Unfold is the GM moving an arc on, for its XP.
func (f *Fight) Unfold(c *Combatant, arc *Arc, beat Beat) error {
	if !slices.Contains(arc.Next(), beat) {
		return game.Refuse("Arcs", "%q cannot come next in %s; steps lead to a climax that is won or lost, and that to the resolution", beat, arc.Name)
	}
	arc.Reached = beat
	f.Award(c, map[Beat]int{ArcStep: 1, ClimaxWon: 4, ClimaxLost: 2, Resolution: 1}[beat])
	f.log.Show("%s: %s", arc.Name, beat)
	return nil
}
