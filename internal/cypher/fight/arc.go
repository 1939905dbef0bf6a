package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// Arcs are kept in character files.
type (
	// An Arc is a story of a character's own.
	Arc = character.Arc
	// A Beat is a moment in one.
	Beat = character.Beat
)

// The beats.
const (
	ArcStep    = character.ArcStep
	ClimaxWon  = character.ClimaxWon
	ClimaxLost = character.ClimaxLost
	Resolution = character.Resolution
)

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
