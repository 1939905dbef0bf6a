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
func (g *Game) Prompts(v game.Viewer) []game.Prompt {
	prompts := g.Agenda.Prompts(v, g.NameOf, g.question, g.answers)
	for i := range prompts {
		if prompt := &prompts[i]; prompt.Count > 0 {
			prompt.Text += g.concerning(g.Agenda.Find(prompt.ID))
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
	case purpose == fight.ChooseDefense:
		return name + " dodges or blocks " + g.NameOf(a.Target) + "'s attack"
	case purpose == fight.ChooseAttempt && a.Target != game.Nobody:
		return name + " makes " + a.Describe() + " against " + g.NameOf(a.Target)
	case purpose == fight.ChooseAttempt && a.Secret:
		return name + " makes " + a.Describe()
	case purpose == fight.ChooseAttempt:
		return fmt.Sprintf("%s makes %s of difficulty %d", name, a.Describe(), a.Difficulty)
	case purpose == fight.ChooseShares:
		return name + " shares " + names.Count(a.Points, "point") + " among their Pools"
	case len(task.Faces) > 0:
		return fmt.Sprintf("%s rolled %d for %s%s, and may still change that", name, slices.Max(task.Faces), a.Purpose(), g.concerning(task))
	case a.Verb != "": // an effect has set its die
		return fmt.Sprintf("%s may still change the roll for %s%s", name, a.Purpose(), g.concerning(task))
	}
	return name + " may answer " + g.NameOf(a.Target) + "'s attack with a cypher"
}

func (g *Game) answers(task *agenda.Task[fight.Step]) []game.Option {
	o := g.offers(g.Who(task.Ask.Owner), task.Ask.ID())
	switch a := task.Step.Action; task.Ask.Purpose {
	case fight.ChooseDefense:
		o.defenses(a)
	case fight.ChooseAttempt:
		o.attempts(a)
	case fight.ChooseShares:
		o.restoring(a.Points)
	case fight.ChooseReaction:
		o.reactions(&task.Step)
	}
	return o.List
}

// defenses offers the answers to an attack.
func (o *offers) defenses(dodge fight.Action) {
	offer := func(label, words, hint string, a fight.Action, stats []content.Stat) {
		o.offer(label, words, a, o.push(a, stats)...)
		o.Hint(hint)
	}
	dodge.Mods = nil // the attack's own are added to any answer
	block := dodge
	block.Verb = fight.Block
	withIntellect, withShield := block, block
	withIntellect.Stat, withShield.Shielded = content.Intellect, true

	offer("Dodge", "dodge", "Speed. Success avoids the wound.", dodge, speed)
	offer("Block", "block", "Might. Success makes the wound one step lighter.", block, might)
	if o.c.BlocksWith(content.Intellect) {
		offer("Block with Intellect", "block intellect", "Success makes the wound one step lighter.", withIntellect, intellect)
	}
	if o.g.Shield(o.c) >= 0 {
		offer("Block with a shield", "block with shield", "Might. Success puts the whole wound on the shield.", withShield, might)
	}
	o.offer("Take the hit", "yield", fight.Action{Verb: fight.Yield})
}

// attempts offers the answers to a task or a plain defense that is asked of a character.
func (o *offers) attempts(a fight.Action) {
	var skill []game.Field
	if !a.Defends && a.Skill == "" {
		skill = append(skill, o.skill())
	}
	o.Act("Try it", "try", nil, o.push(a, []content.Stat{a.Stat}, skill...)...)
	o.offer("Do not try", "yield", fight.Action{Verb: fight.Yield})
}

// restoring offers to share out recovered points, and starts by filling the Pools in order.
func (o *offers) restoring(points int) {
	var fields []game.Field
	left := points
	for _, stat := range content.Stats {
		room := o.c.Lacking(stat)
		share := min(left, room)
		left -= share
		fields = append(fields, game.Number(names.Capital(stat), share, 0, min(points, room)).After(string(stat)).OrNot())
	}
	o.Act("Share them out", "restore", nil, fields...)
	o.offerReroll("Reroll the points", " recovery", fight.Action{OfRecovery: true})
}

// reactions offers what could still answer an attack or save a roll.
func (o *offers) reactions(step *fight.Step) {
	for _, cypher := range o.g.Reactions(o.c, step) {
		o.offer("Use "+cypher, "use "+line.Quote(cypher), fight.Action{Verb: fight.Use, Item: cypher})
	}
	o.offerReroll("Reroll", "", fight.Action{})
	o.offer("Pass", "pass", fight.Action{Verb: fight.Pass})
}
