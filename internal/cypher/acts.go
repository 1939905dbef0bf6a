package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

const pushUsage = " [assets N] [effort N] [ease N] [hinder N] [using ABILITY]"

var acts = []line.Verb[act]{
	{Usage: "NAME task POOL difficulty N [skill SKILL] [helping NAME] [for TASK]" + pushUsage, Read: readTask},
	{Usage: "NAME attack TARGET with WEAPON [might] [damage effort N] [free damage N]" + pushUsage, Read: readAttack},
	{Usage: "NAME dodge" + pushUsage, Read: pushing(fight.Dodge)},
	{Usage: "NAME block [with shield]" + pushUsage, Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb = fight.Block
		r.pushed(c, a, line.Flag("with shield", &a.Shielded))
	}},
	{Usage: "NAME intercept ALLY", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) { a.Verb, a.Ally = fight.Intercept, r.who().ID }},
	{Usage: "NAME help ALLY [skill SKILL]", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		if a.Verb, a.Ally = fight.Help, r.who().ID; r.Take("skill") {
			a.Skill = line.Entry(r.Line, &r.g.Catalog.Skills)
		}
	}},
	{Usage: "NAME distract NPC", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) { a.Verb, a.Target = fight.Distract, r.who().ID }},
	{Usage: "NAME guard", Read: only(fight.Guard)},
	{Usage: "NAME reroll", Read: only(fight.Reroll)},
	{Usage: "NAME intrude WHAT", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Task = fight.Intrude, r.Text("what happens")
	}},
	{Usage: "NAME yield", Read: only(fight.Yield)},
	{Usage: "NAME use ABILITY|CYPHER [on NPC] [difficulty N] [POOL] [skill SKILL] [for ITEM] [damage effort N]" + pushUsage, Read: readUse},
	{Usage: "NAME stop ABILITY", Read: naming(fight.Stop, func(r *reader, c *fight.Combatant) string {
		return line.Word(r.Line, "active ability", activeNames(c)...)
	})},
	{Usage: "NAME pass", Read: only(fight.Pass)},
	{Usage: "NAME move " + stage.CourseUsage, Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Course = fight.Move, r.g.ReadCourse(r.Line)
	}},
	{Usage: "NAME initiative" + pushUsage, Read: pushing(fight.Initiative)},
	{Usage: "NAME join", Read: only(fight.Join)},
	{Usage: "NAME wound minor|moderate|major", Read: ofSeverity(fight.Wound)},
	{Usage: "NAME damage N POOL", Read: func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Verb, a.Points, a.Stat = fight.Drain, r.Number("the damage", 1, character.MaxPoints), r.stat()
	}},
	{Usage: "NAME recover action|ten minutes|hour|ten hours [minor]" + pushUsage, Read: resting(fight.Recover)},
	{Usage: "NAME restore [might N] [speed N] [intellect N]", Read: readRestore},
	{Usage: "NAME rest hour|ten minutes|ten hours [minor]" + pushUsage, Read: resting(fight.Rest)},
	{Usage: "NAME rally minor|moderate|major", Read: ofSeverity(fight.Rally)},
	{Usage: "NAME treat TARGET minor|moderate|major" + pushUsage, Read: func(r *reader, c *fight.Combatant, a *fight.Action) {
		a.Verb, a.Target, a.Severity = fight.Treat, r.who().ID, r.severity()
		r.pushed(c, a)
	}},
	{Usage: "NAME gain CYPHER", Read: naming(fight.Gain, func(r *reader, _ *fight.Combatant) string {
		return line.Entry(r.Line, &r.g.Catalog.Cyphers)
	})},
	{Usage: "NAME draw cypher", Read: only(fight.Draw)},
	{Usage: "NAME advance " + advanceUsage, Read: readAdvance},
	{Usage: "NAME spend N resource points [for PURPOSE]", Read: readSpend},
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

func ofSeverity(verb fight.Verb) act {
	return func(r *reader, _ *fight.Combatant, a *fight.Action) { a.Verb, a.Severity = verb, r.severity() }
}

func resting(verb fight.Verb) act {
	return func(r *reader, c *fight.Combatant, a *fight.Action) {
		r.Take("one")
		a.Verb, a.Recovery = verb, line.Word(r.Line, "length of rest", content.Recoveries[:]...)
		r.pushed(c, a, line.Clause{Keyword: "minor", Read: func() { a.Severity = content.Minor }})
	}
}

func activeNames(c *fight.Combatant) []string {
	return names.Of(c.Active, func(a fight.Active) string { return a.Name })
}

func (r *reader) possession(c *fight.Combatant) string {
	return line.Word(r.Line, "possession of "+c.Name+"'s", c.Possessions()...)
}

func (r *reader) aboutTask(a *fight.Action) []line.Clause {
	return []line.Clause{
		{Keyword: "skill", Read: func() { a.Skill = line.Entry(r.Line, &r.g.Catalog.Skills) }},
		{Keyword: "for", Read: func() {
			a.Task = r.Text("what it is for", "skill", "helping", "assets", "effort", "floor effort", "ease", "hinder", "using")
		}},
	}
}

func readTask(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Verb, a.Stat = fight.Task, r.stat()
	r.Need("difficulty")
	a.Difficulty = r.Number("the difficulty", 0, character.MaxLevel)
	r.pushed(c, a, append(r.aboutTask(a), line.Clause{Keyword: "helping", Read: func() { a.Ally = r.who().ID }})...)
}

// weapons lists what a player character can attack with.
func (g *Game) weapons(c *fight.Combatant) []string {
	return append(slices.DeleteFunc(c.Possessions(), func(name string) bool {
		item := g.Catalog.Items.Must(name)
		return item == nil || item.Weapon == "" || name == content.BareHands
	}), content.BareHands)
}

// pools are the clauses that say which Pool an action draws on.
func pools(a *fight.Action, stats ...content.Stat) (clauses []line.Clause) {
	for _, stat := range stats {
		clauses = append(clauses, line.Clause{Keyword: string(stat), Read: func() { a.Stat = stat }})
	}
	return clauses
}

func readAttack(r *reader, c *fight.Combatant, a *fight.Action) {
	if a.Verb, a.Target = fight.Attack, r.who().ID; c.PC == nil {
		r.pushed(c, a, line.Clause{Keyword: "wound", Read: func() { a.Severity = r.severity() }})
		return
	}
	r.Need("with")
	a.Item = r.weapon(c)
	r.pushed(c, a, append(pools(a, content.Might, content.Speed), r.damaging(a)...)...)
}

// weapon reads one that a character has. A plain name such as "medium weapon" stands for any of that weight.
func (r *reader) weapon(c *fight.Combatant) string {
	own := r.g.weapons(c)
	for _, name := range own {
		if plain := string(r.g.Catalog.Items.Must(name).Weapon) + " weapon"; !names.Has(own, plain) && r.Take(plain) {
			return name
		}
	}
	return line.Word(r.Line, "weapon of "+c.Name+"'s", own...)
}

func (r *reader) damaging(a *fight.Action) []line.Clause {
	return []line.Clause{r.Count("damage effort", &a.DamageEffort, character.MaxEffort), r.Count("free damage", &a.FreeDamage, character.MaxEffort)}
}

func readUse(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Verb, a.Item = fight.Use, r.power(c)
	r.pushed(c, a, append(slices.Concat(r.aboutTask(a), pools(a, content.Stats[:]...), r.damaging(a)),
		line.Clause{Keyword: "on", Read: func() { a.Target = r.who().ID }},
		r.Count("difficulty", &a.Difficulty, character.MaxLevel))...)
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
