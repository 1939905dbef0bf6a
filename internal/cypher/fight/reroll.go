package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/text"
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
		then.Status = c.Latest.Before[0].Status
		then.effects = make(effect.List, 0, len(c.effects))
		f.gather(&then)
	}
	return c.Turn.Rerolls < then.Sum(content.Rerolls, false).Total
}

// Sharing returns the task in which points that a combatant rolled for, or is given, wait to be shared out, or nil.
func (f *Fight) Sharing(c *Combatant) *agenda.Task[Step] {
	for i := range f.Agenda.Tasks {
		task := &f.Agenda.Tasks[i]
		a := &task.Step.Action
		if task.Ask.Purpose == ChooseShares && task.Step.Kept > 0 && (a.Actor == c.ID || a.Ally == c.ID) {
			return task
		}
	}
	return nil
}

// rerollsPoints reports whether a reroll is of points that wait to be shared out. Unless it says so, a later roll comes first.
func (f *Fight) rerollsPoints(roller *Combatant, a *Action) bool {
	return f.Sharing(roller) != nil && (a.OfRecovery || !f.Revisable(roller))
}

var errNoDie = game.Refuse("Rerolls", "that took no die, so there is none to reroll")

// canRollAgain refuses unless there is a die that a reroll would be of.
func (f *Fight) canRollAgain(roller *Combatant, a *Action) error {
	switch {
	case f.answered(a) != nil, f.rerollsPoints(roller, a):
		return nil
	case a.OfRecovery:
		return game.Refuse("Rerolls", "%s has no recovered points that are still to be shared out", roller.Name)
	case f.RerollsInitiative(roller):
		return nil
	}
	if err := f.canRevise(roller); err != nil {
		return err
	}
	if roller.Latest.against(a.Target).Face == 0 {
		return errNoDie
	}
	return nil
}

func (f *Fight) canReroll(c *Combatant, a *Action) error {
	roller := f.Who(cmp.Or(a.Ally, c.ID))
	if err := f.canRollAgain(roller, a); err != nil {
		return err
	}
	if roller == c && f.RerollsFree(c) {
		return nil
	}
	return f.canSpendXP(c, a)
}

func (f *Fight) reroll(c *Combatant, a *Action) {
	roller := f.Who(cmp.Or(a.Ally, c.ID))
	reroll := game.Result{Kind: text.Reroll, Actor: c.Ref()}
	if roller != c {
		reroll.Target = roller.Ref()
	}
	f.log.Report(game.Plain, reroll)
	if roller == c && f.RerollsFree(c) {
		c.Turn.Rerolls++
		f.log.Show("It is free, from %s", c.effects.Source(content.Rerolls, effect.Situation{Tags: c.facts()}))
	} else {
		c.XP--
	}
	switch waiting := f.answered(a); {
	case waiting != nil:
		waiting.Step.Rerolls++
	case f.rerollsPoints(roller, a):
		sharing := f.Sharing(roller)
		sharing.Step.Kind = stepRecoverAgain
		f.Agenda.Resume(sharing)
	case f.RerollsInitiative(roller):
		f.Agenda.Then(Step{Kind: stepInitiativeAgain, Action: Action{Actor: roller.ID}})
	default:
		die := roller.Latest.against(a.Target)
		die.Rerolls = 1
		f.Agenda.Then(f.rewind(roller, die))
	}
}

// rerollRecovery is for the d6 of a recovery, or of the power in its Item, which its Ally rolled.
func (f *Fight) rerollRecovery(s *Step) {
	a := &s.Action
	roller := f.Who(cmp.Or(a.Ally, a.Actor))
	face, ok := f.Agenda.Die(roller.ID, cmp.Or(a.Item, "a recovery"), 6)
	if !ok {
		return
	}
	a.Points += max(0, face-s.Kept)
	f.log.Report(game.Success, game.Result{Kind: text.RecoverAgain, Actor: roller.Ref(), Target: f.RefOf(a.Actor), Amount: a.Points})
	f.showBest(roller, 6, s.Kept, face)
	f.Agenda.Then(Step{Kind: stepRestore, Action: *a, Kept: max(face, s.Kept)})
}
