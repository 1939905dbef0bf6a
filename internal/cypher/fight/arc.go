package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
	"github.com/referee-rpg/referee/internal/text"
)

// ArcNames lists a character's arcs, finished or not.
func (c *Combatant) ArcNames() []string {
	return names.Of(c.Arcs, func(arc character.Arc) string { return arc.Name })
}

func (f *Fight) canBeginArc(c *Combatant, a *Action) error {
	if len(c.Arcs) >= character.MaxList {
		return game.Refuse("Arcs", "%s has %d arcs, which is the most that Referee keeps", c.Name, character.MaxList)
	}
	if err := stage.CheckName(a.Task, c.ArcNames()); err != nil || len(c.Arcs) == 0 {
		return err
	}
	return f.canSpendXP(c, a)
}

func (f *Fight) beginArc(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.BeginArc, Actor: c.Ref(), Note: a.Task})
	if len(c.Arcs) > 0 {
		c.XP--
	}
	c.Arcs = append(c.Arcs, character.Arc{Name: a.Task})
}

// Unfold is the GM moving an arc on, for its XP.
func (f *Fight) Unfold(c *Combatant, arc *character.Arc, beat character.Beat) error {
	if !slices.Contains(arc.Next(), beat) {
		return game.Refuse("Arcs", "%q cannot come next in %s; steps lead to a climax that is won or lost, and that to the resolution", beat, arc.Name)
	}
	arc.Reached = beat
	f.Award(c, beat.XP())
	f.log.Show("%s: %s", arc.Name, beat)
	return nil
}
