package cypher

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

const pushUsage = " [assets N] [effort N] [ease N] [hinder N] [given MODIFIER] [using ABILITY [as OPTION]]"

var acts = []line.Verb[act]{
	{Usage: "NAME task [POOL] difficulty N|against NPC [SKILL] [secret] [skill SKILL] [helping NAME] [for TASK]" + pushUsage, Read: readTask},
	{Usage: "NAME attack TARGET [and TARGET] with WEAPON [might] [damage effort N] [free damage N]" + pushUsage, Read: readAttack},
	{Usage: "NAME dodge" + pushUsage, Read: pushing(fight.Dodge)},
	{Usage: "NAME block [with shield] [intellect]" + pushUsage, Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb = fight.Block
		r.pushed(c, a, append(pools(a, content.Intellect), line.Flag("with shield", &a.Shielded))...)
	}},
	{Usage: "NAME try [skill SKILL]" + pushUsage, Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb = fight.Try
		r.pushed(c, a, r.skill(a))
	}},
	{Usage: "NAME intercept ALLY [using ABILITY [as OPTION]]", Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Ally = fight.Intercept, r.who().ID
		r.Clauses(r.using(c, a), r.option(c, a))
	}},
	{Usage: "NAME help ALLY [skill SKILL] [using ABILITY [as OPTION]]", Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Ally = fight.Help, r.who().ID
		r.Clauses(r.skill(a), r.using(c, a), r.option(c, a))
	}},
	{Usage: "NAME draw attack NPC [resisted" + pushUsage + "]", Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Target = fight.Lure, r.who().ID
		if r.Take("resisted") {
			a.Stat = content.Intellect
			r.pushed(c, a, r.skill(a))
		}
	}},
	{Usage: "NAME bar NPC" + pushUsage, Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Target = fight.Bar, r.who().ID
		r.pushed(c, a)
	}},
	{Usage: "NAME act first", Read: only(fight.ActFirst)},
	{Usage: "NAME act last", Read: only(fight.ActLast)},
	{Usage: "NAME delay", Read: only(fight.Delay)},
	{Usage: "NAME distract NPC", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) { a.Verb, a.Target = fight.Distract, r.who().ID }},
	{Usage: "NAME guard", Read: only(fight.Guard)},
	{Usage: "NAME reroll [recovery] [against NPC] [for NAME]", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb = fight.Reroll
		r.Clauses(line.Flag("recovery", &a.OfRecovery), r.someone("against", &a.Target), r.someone("for", &a.Ally))
	}},
	{Usage: "NAME choose EFFECT [against NPC]", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Special = fight.Choose, line.Entry(r.Line, &r.g.Catalog.Specials)
		r.Clauses(r.someone("against", &a.Target))
	}},
	{Usage: "NAME react with ABILITY|CYPHER [as OPTION] [against NPC] [for NAME]", Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Item = fight.React, r.power(c)
		r.Clauses(r.option(c, a), r.someone("against", &a.Target), r.someone("for", &a.Ally))
	}},
	{Usage: "NAME begin arc ARC", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Task = fight.BeginArc, r.Text("the arc's name")
	}},
	{Usage: "NAME intrude WHAT", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Task = fight.Intrude, r.Text("what happens")
	}},
	{Usage: "NAME yield", Read: only(fight.Yield)},
	{Usage: "NAME use ABILITY|CYPHER [on NAME [and NAME]] [as OPTION] [SEVERITY] [difficulty N] [POOL] [skill SKILL [also SKILL]] [for ITEM|NAME] [damage effort N] [option effort N]" + pushUsage, Read: readUse},
	{Usage: "NAME stop ABILITY [as CONDITION]", Read: readStop},
	{Usage: "NAME pass", Read: only(fight.Pass)},
	{Usage: "NAME move " + stage.CourseUsage, Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Course = fight.Move, r.g.ReadCourse(r.Line)
	}},
	{Usage: "NAME initiative" + pushUsage, Read: pushing(fight.Initiative)},
	{Usage: "NAME join", Read: only(fight.Join)},
	{Usage: "NAME wound minor|moderate|major [using ABILITY [as OPTION]]", Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Severity = fight.Wound, r.severity()
		r.Clauses(r.using(c, a), r.option(c, a))
	}},
	{Usage: "NAME damage N POOL", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Points, a.Stat = fight.Drain, r.Number("the damage", 1, character.MaxPoints), r.stat()
	}},
	{Usage: "NAME recover action|ten minutes|hour|ten hours [minor] [against CONDITION]" + pushUsage, Read: resting(fight.Recover)},
	{Usage: "NAME restore [might N] [speed N] [intellect N]", Read: readRestore},
	{Usage: "NAME rest hour|ten minutes|ten hours [minor]" + pushUsage, Read: resting(fight.Rest)},
	{Usage: "NAME rally minor|moderate|major", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) { a.Verb, a.Severity = fight.Rally, r.severity() }},
	{Usage: "NAME treat TARGET minor|moderate|major" + pushUsage, Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Target, a.Severity = fight.Treat, r.who().ID, r.severity()
		r.pushed(c, a)
	}},
	{Usage: "NAME gain CYPHER", Read: naming(fight.Gain, func(r *reader, _ *fight.Combatant) string {
		return line.Entry(r.Line, &r.g.Catalog.Cyphers)
	})},
	{Usage: "NAME draw cypher [TABLE]", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Table = fight.Draw, r.table()
	}},
	{Usage: "NAME advance " + advanceUsage, Read: readAdvance},
	{Usage: "NAME spend N resource points [crafting] [for PURPOSE]", Read: readSpend},
	{Usage: "NAME discard ITEM|CYPHER", Read: naming(fight.Discard, (*reader).possession)},
	{Usage: "NAME give ITEM to NAME", Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Item = fight.Give, r.possession(c)
		r.Need("to")
		a.Target = r.who().ID
	}},
	{Usage: "NAME take ITEM from NAME", Read: readTake},
	{Usage: "NAME buy ITEM", Read: naming(fight.Buy, func(r *reader, _ *fight.Combatant) string {
		return line.Entry(r.Line, &r.g.Catalog.Items)
	})},
	{Usage: "NAME wear ARMOR|none", Read: naming(fight.Wear, func(r *reader, c *fight.Combatant) string {
		if r.Take("none") {
			return ""
		}
		return r.possession(c)
	})},
}

func only(verb fight.Verb) act {
	return func(_ *reader, _ *fight.Combatant, a *fight.Action) { a.Verb = verb }
}

func pushing(verb fight.Verb) act {
	return func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb = verb
		r.pushed(c, a)
	}
}

func naming(verb fight.Verb, read func(*reader, *fight.Combatant) string) act {
	return func(r *reader, c *fight.Combatant, a *fight.Action) { a.Verb, a.Item = verb, read(r, c) }
}

func resting(verb fight.Verb) act {
	return func(r *reader, c *fight.Combatant, a *fight.Action) {
		r.Take("one")
		a.Verb, a.Recovery = verb, line.Word(r.Line, "length of rest", content.Recoveries[:]...)
		if verb == fight.Recover && r.Take("against") {
			a.Item = line.Word(r.Line, "condition of "+c.Name+"'s", activeNames(c)...)
			return
		}
		r.pushed(c, a, line.Clause{Keyword: "minor", Read: func() { a.Severity = content.Minor }})
	}
}

// someone is the clause that names a character after a keyword.
func (r *reader) someone(keyword string, id *game.ID) line.Clause {
	return line.Clause{Keyword: keyword, Read: func() { *id = r.who().ID }}
}

func activeNames(c *fight.Combatant) []string {
	return names.Of(c.Active, func(a fight.Active) string { return a.Name })
}

func (r *reader) possession(c *fight.Combatant) string {
	return line.Word(r.Line, "possession of "+c.Name+"'s", c.Possessions()...)
}

func (r *reader) skill(a *fight.Action) line.Clause {
	return line.Clause{Keyword: "skill", Read: func() {
		roller := &fight.Combatant{} // a call is for anyone
		if a.Actor != game.Nobody {
			roller = r.g.Who(a.Actor)
		}
		a.Skill = r.skillOf(roller)
	}}
}

// skillOf reads a skill from the packs, or one that only this character has.
func (r *reader) skillOf(c *fight.Combatant) string {
	name := line.Word(r.Line, "skill", append(r.g.Catalog.Skills.Spellings(), r.g.ownSkills(c)...)...)
	if known := r.g.Catalog.Skills.Must(name); known != nil {
		return known.Name
	}
	return name
}

func (g *Game) ownSkills(c *fight.Combatant) []string {
	if c.PC == nil {
		return nil
	}
	return c.PC.OwnSkills(g.Catalog)
}

func (g *Game) skillNames(c *fight.Combatant) []string {
	return append(g.Catalog.Skills.Names(), g.ownSkills(c)...)
}

func (r *reader) aboutTask(a *fight.Action) []line.Clause {
	return []line.Clause{
		r.skill(a),
		{Keyword: "for", Read: func() {
			a.Task = r.Text("what it is for", "skill", "helping", "assets", "effort", "floor effort", "ease", "hinder", "using", "given", "secret")
		}},
	}
}

// usualPool stands for the Pool of a task's skill, where a form needs a word for leaving the Pool out.
const usualPool = "usual"

// taskPool reads the Pool of a task, or returns "" if that is to go by the skill.
func (r *reader) taskPool() content.Stat {
	if r.Take(usualPool) || r.Sees("difficulty") || r.Sees("against") {
		return ""
	}
	return r.stat()
}

func readTask(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Verb = fight.Task
	a.Stat = r.taskPool()
	if r.Take("against") {
		exceptions := character.Exceptions(r.g.Catalog)
		a.Target = r.who().ID
		if i := r.Match(exceptions); i >= 0 {
			a.Versus = exceptions[i]
		}
	} else {
		r.Need("difficulty")
		a.Difficulty = r.Number("the difficulty", 0, character.MaxLevel)
	}
	r.pushed(c, a, append(r.aboutTask(a), line.Flag("secret", &a.Secret), r.someone("helping", &a.Ally))...)
	a.Stat = cmp.Or(a.Stat, r.g.Catalog.UsualPool(a.Skill))
}

func readStop(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Verb, a.Item = fight.Stop, line.Word(r.Line, "active ability", activeNames(c)...)
	if active := c.Is(a.Item); active != nil && r.g.Aftermath(active) != nil && r.Take("as") {
		a.As = []string{line.Word(r.Line, "condition", r.g.Aftermath(active).Conditions...)}
	}
}

func readRestore(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Verb = fight.Restore
	var clauses []line.Clause
	for i, stat := range content.Stats {
		clauses = append(clauses, r.Count(string(stat), &a.Shares[i], character.MaxPoints))
	}
	r.Clauses(clauses...)
}

// loot lists what a viewer may have someone take from a combatant.
func loot(v game.Viewer, from *fight.Combatant) []string {
	if !v.Controls(from.ID) && !from.Down() {
		return nil
	}
	return from.Possessions()
}

func readTake(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Verb = fight.Take
	a.Target, a.Item = r.g.ReadLoot(r.Line, func(owner game.ID) []string { return loot(r.cmd.By, r.g.Who(owner)) })
}
