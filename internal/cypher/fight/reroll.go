package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// mayReroll reports whether a failed roll waits for its roller to spend XP.
func (c *Combatant) mayReroll() bool {
	return c.PC != nil && c.PC.Reactions == character.Ask && c.XP > 0
}

// RerollsFree reports whether a combatant has a free reroll of its own left in this round.
func (f *Fight) RerollsFree(c *Combatant) bool {
	if !f.Fighting() {
		return false
	}
	then := *c
	if f.Revisable(c) { // the wound that a roll brought does not pay for rerolling it
		then.Status, then.effects = c.Latest.Before[0].Status, make(effect.List, 0, len(c.effects))
		f.gather(&then)
	}
	return c.Turn.Rerolls < then.Sum(content.Rerolls, false).Total
}

// sharing returns the task in which the points of a combatant's recovery wait to be shared out, or nil.
func (f *Fight) sharing(c *Combatant) *agenda.Task[Step] {
	if task := f.Agenda.Choosing(c.ID, ChooseShares, ""); task != nil && task.Step.Kept > 0 {
		return task
	}
	return nil
}

func (f *Fight) canReroll(c *Combatant, a *Action) error {
	roller := f.Who(cmp.Or(a.Ally, c.ID))
	if f.answered(a) == nil && f.sharing(roller) == nil && !f.RerollsInitiative(roller) {
		if err := f.canRevise(roller); err != nil {
			return err
		}
		if roller.Latest.Face == 0 {
			return game.Refuse("Rerolls", "that took no die, so there is none to reroll")
		}
	}
	if roller == c && f.RerollsFree(c) {
		return nil
	}
	return f.canSpendXP(c, a)
}

func (f *Fight) reroll(c *Combatant, a *Action) {
	roller := f.Who(cmp.Or(a.Ally, c.ID))
	if roller == c {
		f.log.Say(game.Plain, "%s takes a reroll.", c.Name)
	} else {
		f.log.Say(game.Plain, "%s buys %s a reroll.", c.Name, roller.Name)
	}
	if roller == c && f.RerollsFree(c) {
		c.Turn.Rerolls++
		f.log.Show("It is free, from %s", c.effects.Source(content.Rerolls, effect.Situation{Tags: c.facts()}))
	} else {
		f.spendXP(c)
	}
	if waiting := f.answered(a); waiting != nil {
		waiting.Step.Rerolls++
	} else if sharing := f.sharing(roller); sharing != nil {
		again := Step{Kind: stepRecoverAgain, Action: sharing.Step.Action, Kept: sharing.Step.Kept}
		f.Agenda.Drop(func(s *Step) bool { return s.Kind == stepRestore && s.Action.Actor == roller.ID && s.Kept > 0 })
		f.Agenda.Begin()
		f.Agenda.Then(again)
	} else if f.RerollsInitiative(roller) {
		f.Agenda.Then(Step{Kind: stepInitiativeAgain, Action: Action{Actor: roller.ID}})
	} else {
		step := f.rewind(roller)
		step.Rerolls = 1
		f.Agenda.Then(step)
	}
}

func (f *Fight) rerollRecovery(s *Step) {
	face, ok := f.Agenda.Die(s.Action.Actor, "a recovery", 6)
	if ok {
		s.Action.Points += max(0, face-s.Kept)
		f.log.Say(game.Success, "%s now has %s.", f.NameOf(s.Action.Actor), names.Count(s.Action.Points, "point"))
		f.log.Show("d6 %s", game.Faces(s.Kept, face))
		f.Agenda.Then(Step{Kind: stepRestore, Action: s.Action, Kept: max(face, s.Kept)})
	}
}
