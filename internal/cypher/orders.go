package cypher

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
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
	{Usage: "foe KIND [count N]", Read: readFoe},
	{Usage: "accept NAME", Read: readAccept},
	{Usage: "npc NAME level N [health N] [armor N] [wound SEVERITY] [count N] [friendly]", Read: readNPC},
	{Usage: "remove NAME", Read: func(r *reader) game.Deed {
		c := r.who()
		return func() error { return r.g.Remove(c) }
	}},
	{Usage: "genre GENRE|any", Read: readGenre},
	{Usage: "allow focus FOCUS", Read: allowing(true)},
	{Usage: "forbid focus FOCUS", Read: allowing(false)},
	{Usage: stage.MapUsage, Read: func(r *reader) game.Deed { return r.g.ReadMap(r.Line, r.cmd.Log, nil) }},
	{Usage: stage.PlaceUsage, Read: func(r *reader) game.Deed { return r.g.ReadPlace(r.Line, r.cmd.Log, nil) }},
	{Usage: stage.RangeUsage, Read: func(r *reader) game.Deed { return r.g.ReadRange(r.Line, r.cmd.Log) }},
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
	return func() error { return r.g.Transfer(r.g.Who(taking.Target), to, taking.Item) }
}

func readAccept(r *reader) game.Deed {
	c := r.who()
	return func() error {
		faults := r.g.Faults(c)
		c.Accept(faults)
		return stage.Accept(&c.Figure, faults, r.cmd.Log)
	}
}

func readNPC(r *reader) game.Deed {
	name, count, friendly := r.Text("the NPC's name", "level"), 1, false
	r.Need("level")
	npc := character.NPC{Level: r.Number("the level", 1, character.MaxLevel)}
	r.Clauses(r.Count("health", &npc.Health, character.MaxPoints), r.Count("armor", &npc.Armor, character.MaxPoints),
		line.Clause{Keyword: "wound", Read: func() { npc.Wound = r.severity() }},
		stage.Copies(r.Line, &count), line.Flag("friendly", &friendly))
	return func() error { return r.admit(encounter.Member{Name: name, Foe: !friendly}, npc, count) }
}

func readFoe(r *reader) game.Deed {
	name, count := line.Entry(r.Line, &r.g.Catalog.Foes), 1
	r.Clauses(stage.Copies(r.Line, &count))
	return func() error {
		npc, err := character.ReadNPC(r.g.Catalog.Foes.Must(name).Sheet)
		if err != nil {
			return err
		}
		return r.admit(encounter.Member{Name: name, Foe: true}, npc, count)
	}
}

func (r *reader) admit(m encounter.Member, npc character.NPC, count int) error {
	return r.g.AdmitCopies(r.cmd, m, count, func(m encounter.Member) error { return r.g.EnterNPC(m, npc, r.cmd.Seq) }, r.g.join)
}

func readGenre(r *reader) game.Deed {
	campaign := r.g.Campaign
	if campaign.Genre = ""; !r.Take("any") {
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

// A figure is one number that the GM can correct.
type figure struct {
	name           string
	now, low, high int
	set            func(n int)
}

func (g *Game) figures(c *fight.Combatant) (figures []figure) {
	status := func(name string, number *int, low, high int) {
		figures = append(figures, figure{name, *number, low, high, func(n int) { g.Set(c, name, number, n) }})
	}
	build := func(name string, now, low, high int, set func(*character.Build, int)) {
		figures = append(figures, figure{name, now, low, high, func(n int) {
			g.Set(c, name, &now, n)
			g.SetBuild(c, func(b *character.Build) { set(b, n) })
		}})
	}
	if c.PC == nil {
		status("health", &c.Health, 0, character.MaxPoints)
		status("level", &c.NPC.Level, 1, character.MaxLevel)
		status("Armor", &c.NPC.Armor, 0, character.MaxPoints)
		return figures
	}
	for i, stat := range content.Stats {
		status(names.Capital(stat), &c.Pools[i], 0, c.PC.Pool(stat, false).Total)
	}
	for i, severity := range content.Severities {
		status(string(severity)+" wounds", &c.Wounds[i], 0, c.PC.Boxes(severity, false).Total)
	}
	status("XP", &c.XP, 0, character.MaxPoints)
	status("resource points", &c.Resources, 0, character.MaxPoints)
	// The GM moves where the character started, and what it has earned stays on top.
	tiers, levels := c.PC.Tier-max(1, c.PC.Build.Tier), c.PC.Effort-max(1, c.PC.Build.Effort)
	build("tier", c.PC.Tier, 1+tiers, character.MaxTier, func(b *character.Build, n int) { b.Tier = n - tiers })
	build("Effort", c.PC.Effort, 1+levels, character.MaxEffort, func(b *character.Build, n int) { b.Effort = n - levels })
	for _, ability := range c.PC.Abilities {
		if len(ability.PerPoint) > 0 {
			build(ability.Name, c.PC.Bonuses[ability.Name], 0, character.MaxBonus, func(b *character.Build, n int) { b.Bonuses[ability.Name] = n })
		}
	}
	for i, price := range content.Prices {
		status(string(price)+" funds", &c.Funds[i], 0, character.MaxPoints)
	}
	return figures
}

func readSet(r *reader) game.Deed {
	c := r.who()
	figures := r.g.figures(c)
	fields := append(names.Of(figures, func(f figure) string { return f.name }), "condition", "item")
	if c.PC == nil {
		fields = append(fields, "wound")
	}
	switch field := line.Word(r.Line, "field", fields...); field {
	case "":
		return nil
	case "condition":
		name, steps := r.Text("the condition", "ease", "hinder"), 0
		if r.SeesNumber() {
			steps = r.Number("the steps", -maxSteps, maxSteps)
		}
		r.Clauses(r.mods(func(mod fight.Mod) { steps += mod.Steps })...)
		return game.Surely(func() { r.g.SetCondition(c, name, steps) })
	case "item":
		name := r.Text("the item")
		return func() error { return r.g.AddItem(c, name) }
	case "wound":
		severity := r.severity()
		return game.Surely(func() {
			r.cmd.Log.Say(game.Ruling, "The GM sets what %s's attack inflicts.", c.Name)
			r.cmd.Log.Confide(c.Foe, "%s → %s", c.NPC.Inflicts(), severity)
			c.NPC.Wound = severity
		})
	default:
		f := figures[slices.Index(fields, field)]
		n := r.Number(f.name, f.low, f.high)
		return game.Surely(func() { f.set(n) })
	}
}
