package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/text"
)

var (
	beginArcAction = action{
		ID: "begin arc", Label: "Begin an arc", Hint: "The first is free, and each later one costs 1 XP.", Tab: tasksTab,
		Fields: fields{verb.Text("arc", "What it is about", setTask)},
		Cost:   anyTime, Check: (*Fight).canBeginArc, Do: (*Fight).beginArc,
	}
	arcOrder = order{
		ID: "arc", Label: "Move an arc on", Tab: scene.GMTab,
		Fields: fields{
			subjectField,
			verb.Name("arc", "What has happened", setTask, func(d *draft) []string { return d.who().ArcNames() }).Of((*draft).name).IfAny().
				Joined("%s: %s", verb.OneOf("beat", "", func(d *draft, beat character.Beat) { d.Item = string(beat) }, character.Beats[:]...).
					Among(func(d *draft) []character.Beat { return d.arc().Next() })),
		},
		Do: func(d *draft) error { return d.Unfold(d.who(), d.arc(), character.Beat(d.Item)) },
	}
)

func (d *draft) arc() *character.Arc { return &d.who().Arcs[slices.Index(d.who().ArcNames(), d.Task)] }

// ArcNames lists a character's arcs, finished or not.
func (c *Combatant) ArcNames() []string {
	return names.Of(c.Arcs, func(arc character.Arc) string { return arc.Name })
}

func (f *Fight) canBeginArc(c *Combatant, a *Action) error {
	if len(c.Arcs) >= character.MaxList {
		return game.Refuse("Arcs", "%s has %d arcs, which is the most that Referee keeps", c.Name, character.MaxList)
	}
	if err := game.CheckName(a.Task, c.ArcNames()); err != nil || len(c.Arcs) == 0 {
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
	f.log.Remark("%s: %s", arc.Name, beat)
	return nil
}
