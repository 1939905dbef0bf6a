package cypher

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/stage"
)

var orders = []line.Verb[order]{
	{Usage: "start", Read: func(r *reader) game.Deed { return r.g.Start }},
	{Usage: "next", Read: func(r *reader) game.Deed { return r.g.Next }},
	{Usage: "end", Read: func(r *reader) game.Deed { return r.g.End }},
	{Usage: "new session", Read: func(r *reader) game.Deed {
		return game.Surely(func() { r.cmd.Log.Say(game.Turn, "A new session begins.") })
	}},
	{Usage: "set NAME FIELD VALUE", Read: readSet},
	{Usage: "clear NAME CONDITION", Read: readClear},
	{Usage: "ease NAME N [\"REASON\"]", Read: boosting(+1)},
	{Usage: "hinder NAME N [\"REASON\"]", Read: boosting(-1)},
	{Usage: "transfer ITEM from NAME to NAME", Read: readTransfer},
	{Usage: "award NAME|party N xp", Read: readAward},
	{Usage: "intrude on NAME [sharing with NAME]", Read: readIntrusion},
	{Usage: "deal NAME|party cyphers [TABLE]", Read: readDeal},
	{Usage: "foe KIND" + stage.ArrivalUsage, Read: readFoe},
	{Usage: "accept NAME", Read: readAccept},
	{Usage: "npc NAME level N [health N] [armor N] [wound SEVERITY] [except WHAT N] [friendly] [following NAME]" + stage.ArrivalUsage, Read: readNPC},
	{Usage: "object NAME level N", Read: func(r *reader) game.Deed {
		name := r.Text("the object's name", "level")
		r.Need("level")
		object := character.NPC{Level: r.Number("the level", 1, character.MaxLevel), Object: true}
		return func() error { return r.admit(encounter.Member{Name: name, Foe: true}, object, 1, nil) }
	}},
	{Usage: "call NAME|party [POOL] difficulty N [skill SKILL] [defense] [secret]", Read: readCall},
	{Usage: "arc NAME ARC step|won|lost|resolution", Read: readArc},
	{Usage: "effect NAME LABEL TARGET N [when FACT] [skill SKILL] [until END]", Read: readEffect},
	{Usage: "remove NAME", Read: func(r *reader) game.Deed {
		c := r.who()
		return func() error { return r.g.Remove(c) }
	}},
	{Usage: "genre GENRE|any", Read: readGenre},
	{Usage: "allow focus FOCUS", Read: allowing(true)},
	{Usage: "forbid focus FOCUS", Read: allowing(false)},
}

func readClear(r *reader) game.Deed {
	c := r.who()
	name := line.Word(r.Line, "condition of "+c.Name+"'s", activeNames(c)...)
	return game.Surely(func() { r.g.Clear(c, name) })
}

func boosting(sign int) order {
	return func(r *reader) game.Deed {
		c, mod := r.who(), fight.Mod{Steps: sign * r.Number("the steps", -maxSteps, maxSteps), Reason: r.Quoted()}
		return game.Surely(func() { r.g.SetBoost(c, mod) })
	}
}

func readTransfer(r *reader) game.Deed {
	var taking fight.Action
	readTake(r, nil, &taking)
	r.Need("to")
	to := r.who()
	return func() error {
		from := r.g.Who(taking.Target)
		if from.Secret() && to.Secret() {
			r.cmd.Log.Secret = true
		}
		return r.g.Transfer(from, to, taking.Item)
	}
}

func readDeal(r *reader) game.Deed {
	takers := r.party()
	r.Need("cyphers")
	table := r.table()
	return game.Unless(fight.CanDeal(takers), game.Surely(func() { r.g.Deal(takers, table) }))
}

func readAccept(r *reader) game.Deed {
	c := r.who()
	return func() error {
		faults := r.g.Faults(c)
		c.Accept(faults)
		return stage.Accept(&c.Figure, faults, r.cmd.Log)
	}
}

func readCall(r *reader) game.Deed {
	called := r.party()
	task := fight.Action{Stat: r.taskPool()}
	r.Need("difficulty")
	task.Difficulty = r.Number("the difficulty", 0, character.MaxLevel)
	r.Clauses(r.skill(&task), line.Flag("defense", &task.Defends), line.Flag("secret", &task.Secret))
	task.Stat = cmp.Or(task.Stat, r.g.Catalog.UsualPool(task.Skill))
	return game.Unless(r.g.canCall(called), game.Surely(func() {
		if r.cmd.Log.Secret { // players make the roll, so only its difficulty can be kept from them
			task.Secret = true
			r.cmd.Log.Reveal()
		}
		for _, c := range slices.DeleteFunc(called, cannotRoll) {
			task.Actor = c.ID
			r.g.Call(task)
		}
	}))
}

func cannotRoll(c *fight.Combatant) bool { return c.PC == nil || c.Down() }

func (g *Game) canCall(called []*fight.Combatant) error {
	if len(slices.DeleteFunc(slices.Clone(called), cannotRoll)) == 0 {
		return game.Refuse("Tasks", "only player characters who are up can roll")
	}
	return nil
}

func readEffect(r *reader) game.Deed {
	targets := slices.Sorted(maps.Keys(content.Targets))
	c, label := r.who(), r.Text("a label for the effect", targets...)
	own := &character.Attached{Target: line.Word(r.Line, "effect target", targets...), Amount: r.Number("the amount", -mostEffect, mostEffect)}
	var until content.Until
	r.Clauses(
		line.Clause{Keyword: "when", Repeats: true, Read: func() {
			own.When = append(own.When, line.Word(r.Line, "fact", slices.Sorted(maps.Keys(content.Tags))...))
		}},
		line.Clause{Keyword: "skill", Read: func() { own.Skill = line.Entry(r.Line, &r.g.Catalog.Skills) }},
		line.Clause{Keyword: "until", Read: func() { until = content.Until(line.Word(r.Line, "end", until.Choices()...)) }})
	return func() error { return r.g.Attach(c, label, own, until) }
}

const mostEffect = 20

func readGenre(r *reader) game.Deed {
	campaign := r.g.Campaign
	campaign.Genre = ""
	if !r.Take("any") {
		campaign.Genre = line.Entry(r.Line, &r.g.Catalog.Genres)
	}
	return game.Surely(func() {
		r.cmd.Log.Say(game.Ruling, "The genre is %s.", cmp.Or(campaign.Genre, "each player's own choice"))
		r.g.Campaign = campaign
	})
}

func allowing(allowed bool) order {
	return func(r *reader) game.Deed {
		focus, campaign := line.Entry(r.Line, &r.g.Catalog.Foci), r.g.Campaign
		without := func(list []string) []string {
			return slices.DeleteFunc(slices.Clone(list), func(name string) bool { return name == focus })
		}
		campaign.Allowed, campaign.Forbidden = without(campaign.Allowed), without(campaign.Forbidden)
		list, verdict := &campaign.Forbidden, "forbidden"
		if allowed {
			list, verdict = &campaign.Allowed, "allowed"
		}
		*list = append(*list, focus)
		return game.Surely(func() {
			r.cmd.Log.Say(game.Ruling, "The focus %s is %s.", focus, verdict)
			r.g.Campaign = campaign
		})
	}
}
