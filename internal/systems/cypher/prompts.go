package cypher

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/view"
)

// Prompts implements contract.Game.
func (g *Game) Prompts(v game.Viewer) []view.Prompt {
	prompts := g.Agenda.Prompts(v, g.NameOf, g.question, g.Answers)
	for i := range prompts {
		prompt := &prompts[i]
		task := g.Agenda.Find(prompt.ID)
		prompt.Call = task.Step.Action.Call.For(v)
		if a := &task.Step.Action; task.Ask.Purpose == fight.ChooseIntrusion && a.Secret && prompt.Yours {
			prompt.Detail = a.Task
		}
		if prompt.Count > 0 {
			prompt.Text += g.concerning(task)
		}
	}
	return prompts
}

// concerning words whom a roll concerns besides its roller, as in " against Ogre". It is "" if that is nobody.
func (g *Game) concerning(task *agenda.Task[fight.Step]) string {
	a, roller := &task.Step.Action, task.Ask.Owner
	switch {
	case a.Verb == fight.Attack, a.Verb == fight.Use:
		return " on " + g.Attacked(a)
	case a.Verb == fight.Treat:
		return " of " + g.NameOf(a.Target)
	case a.Target != game.Nobody:
		return " against " + g.NameOf(a.Target)
	case a.Actor != roller:
		return " for " + g.NameOf(a.Actor)
	case a.Ally == game.Nobody, a.Ally == roller:
		return ""
	case a.Verb == fight.Task:
		return " to help " + g.NameOf(a.Ally)
	}
	return " on " + g.NameOf(a.Ally)
}

// question words what a choice is about, for the whole table.
func (g *Game) question(task *agenda.Task[fight.Step]) string {
	a, name := &task.Step.Action, g.NameOf(task.Ask.Owner)
	switch purpose := task.Ask.Purpose; {
	case purpose == fight.ChooseDefense && a.Target == game.Nobody:
		return name + " dodges or blocks " + a.Task
	case purpose == fight.ChooseAttempt && a.Target == game.Nobody && a.Area:
		return name + " makes " + a.Describe() + " against " + a.Task
	case purpose == fight.ChooseDefense:
		return name + " dodges or blocks " + g.NameOf(a.Target) + "'s " + cmp.Or(a.Task, "attack")
	case purpose == fight.ChooseAttempt && a.Defies:
		return fmt.Sprintf("%s makes %s of difficulty %d, or dies", name, a.Describe(), a.Difficulty)
	case purpose == fight.ChooseAttempt && a.KeepsHold:
		return name + " makes " + a.Describe() + " to keep hold of " + g.NameOf(a.Target)
	case purpose == fight.ChooseAttempt && a.Target != game.Nobody && a.Task != "":
		return name + " makes " + a.Describe() + " against " + g.NameOf(a.Target) + "'s " + a.Task
	case purpose == fight.ChooseAttempt && a.Target != game.Nobody:
		return name + " makes " + a.Describe() + " against " + g.NameOf(a.Target)
	case purpose == fight.ChooseAttempt && (a.Secret || a.NoDifficulty):
		return name + " makes " + a.Describe()
	case purpose == fight.ChooseAttempt:
		return fmt.Sprintf("%s makes %s of difficulty %d", name, a.Describe(), a.Difficulty)
	case purpose == fight.ChooseIntrusion && a.Secret:
		return "The GM intrudes on " + name
	case purpose == fight.ChooseIntrusion:
		return "The GM intrudes on " + name + ": " + a.Task
	case purpose == fight.ChooseShares:
		return name + " shares " + names.Count(a.Points, "point") + " among their Pools"
	case len(task.Faces) > 0:
		return fmt.Sprintf("%s rolled %d for %s%s, and may still change that", name, slices.Max(task.Faces), a.Purpose(), g.concerning(task))
	case a.Verb != "": // an effect has set its die
		return fmt.Sprintf("%s may still change the roll for %s%s", name, a.Purpose(), g.concerning(task))
	}
	return name + " may answer " + g.NameOf(a.Target) + "'s attack with a cypher"
}
