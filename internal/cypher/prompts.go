package cypher

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// Prompts implements game.Game.
func (g *Game) Prompts(v game.Viewer) []game.Prompt { return g.Agenda.Prompts(v, g.NameOf, g.question) }

func (g *Game) question(task *agenda.Task[fight.Step]) (string, []game.Option) {
	a := &task.Step.Action
	o := g.offers(g.Who(task.Ask.Owner), task.Ask.ID())
	switch task.Ask.Purpose {
	case fight.ChooseDefense:
		defense := *a
		o.defense("Dodge", "dodge", "Speed. Success avoids the wound.", defense, speed)
		defense.Verb = fight.Block
		o.defense("Block", "block", "Might. Success makes the wound one step lighter.", defense, might)
		if defense.Stat = content.Intellect; o.can(defense) == nil {
			o.defense("Block with Intellect", "block intellect", "Success makes the wound one step lighter.", defense, intellect)
		}
		if defense.Stat, defense.Shielded = "", true; o.can(defense) == nil {
			o.defense("Block with a shield", "block with shield", "Might. Success puts the whole wound on the shield.", defense, might)
		}
		o.offer("Take the hit", "yield", fight.Action{Verb: fight.Yield})
		return fmt.Sprintf("%s dodges or blocks %s's attack", o.c.Name, g.NameOf(a.Target)), o.List
	case fight.ChooseAttempt:
		return o.attempt(a), o.List
	case fight.ChooseShares:
		var fields []game.Field
		left := a.Points
		for _, stat := range content.Stats {
			share := min(left, o.c.Short(stat))
			fields, left = append(fields, game.Number(names.Capital(stat), share, 0, min(a.Points, o.c.Short(stat))).After(string(stat)).OrNot()), left-share
		}
		o.Act("Share them out", "restore", nil, fields...)
		return fmt.Sprintf("%s shares %s among their Pools", o.c.Name, names.Count(a.Points, "point")), o.List
	default:
		for _, cypher := range g.Reactions(o.c, &task.Step) {
			o.offer("Use "+cypher, "use "+line.Quote(cypher), fight.Action{Verb: fight.Use, Item: cypher})
		}
		o.offerReroll("Reroll")
		o.offer("Pass", "pass", fight.Action{Verb: fight.Pass})
		if len(task.Faces) > 0 {
			return fmt.Sprintf("%s rolled %d, and may still change that", o.c.Name, slices.Max(task.Faces)), o.List
		}
		return o.c.Name + " may answer with a cypher", o.List
	}
}

func (o *offers) defense(label, words, hint string, a fight.Action, stats []content.Stat) {
	a.Mods = nil // the attack's own are added to any answer
	o.offer(label, words, a, o.push(a, stats)...)
	o.Hint(hint)
}

// attempt offers the answers to a task or a plain defense that is asked of a character, and returns the question.
func (o *offers) attempt(a *fight.Action) string {
	question := fmt.Sprintf("%s makes %s", o.c.Name, a.Describe())
	var skill []game.Field
	if !a.Defends && a.Skill == "" {
		skill = append(skill, o.skill())
	}
	o.Act("Try it", "try", nil, o.push(*a, []content.Stat{a.Stat}, skill...)...)
	o.offer("Do not try", "yield", fight.Action{Verb: fight.Yield})
	switch {
	case a.Target != game.Nobody:
		return question + " against " + o.g.NameOf(a.Target)
	case a.Secret:
		return question
	}
	return fmt.Sprintf("%s of difficulty %d", question, a.Difficulty)
}
