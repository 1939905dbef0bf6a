package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

var orders = []line.Verb[order]{
	{Usage: "start", Read: func(r *reader) game.Deed { return r.g.Start }},
	{Usage: "next", Read: func(r *reader) game.Deed { return r.g.Next }},
	{Usage: "end", Read: func(r *reader) game.Deed { return r.g.End }},
	{Usage: "new session", Read: func(r *reader) game.Deed { return game.Surely(r.g.NewSession) }},
	{Usage: "rest N days", Read: readRest},
	{Usage: "wait N seconds|minutes|hours|days", Read: readWait},
	{Usage: "lands X,Y|on NAME|clear", Read: readLands},
	{Usage: "set NAME FIELD VALUE", Read: readSet},
	{Usage: "clear NAME CONDITION|INJURY", Read: readClear},
	{Usage: "mod NAME N [\"REASON\"]", Read: readBoost},
	{Usage: "transfer [N] ITEM from NAME to NAME", Read: readTransfer},
	{Usage: "award NAME|party N eb|ip|reputation [\"REASON\"]", Read: readAward},
	{Usage: "repair NAME [for N eb]", Read: readRepair},
	{Usage: "price N [eb]", Read: readPrice},
	{Usage: "no sale", Read: readNoSale},
	{Usage: "sale rate PERCENT", Read: readSaleRate},
	{Usage: "accept NAME", Read: readAccept},
	{Usage: "foe KIND|NAME combat N hp N [sp N] [with WEAPON]" + stage.ArrivalUsage, Read: readFoe},
	{Usage: "remove NAME|COVER", Read: readRemove},
	{Usage: "cover NAME MATERIAL [at X,Y]", Read: readCover},
	{Usage: "rules easy|core", Read: readPreset},
	{Usage: "rule SWITCH on|off", Read: readSwitch},
}

func readRest(r *reader) game.Deed {
	days := r.Number("the days", 1, longestRest)
	if !r.Take("day") {
		r.Need("days")
	}
	return func() error { return r.g.Rest(days) }
}

func readWait(r *reader) game.Deed {
	seconds := r.seconds()
	return func() error { return r.g.Wait(seconds) }
}

func readLands(r *reader) game.Deed {
	var at *grid.Square
	on := game.Nobody
	if r.Take("on") {
		on = r.who().ID
	} else if !r.Take("clear") {
		at = new(r.Square())
	}
	return func() error { return r.g.Land(r.cmd.Prompt, at, on) }
}

func readClear(r *reader) game.Deed {
	c := r.who()
	trouble := line.Word(r.Line, "condition or injury of "+c.Name+"'s", c.Troubles()...)
	return game.Surely(func() { r.g.Clear(c, trouble) })
}

func readBoost(r *reader) game.Deed {
	c, mod := r.who(), r.mod()
	return game.Surely(func() { r.g.SetBoost(c, mod) })
}

func readTransfer(r *reader) game.Deed {
	var taking fight.Action
	readTake(r, nil, &taking)
	r.Need("to")
	to := r.who()
	return func() error { return r.g.Transfer(r.g.Who(taking.Target), to, taking.Item, taking.Count) }
}

func readAward(r *reader) game.Deed {
	to := slices.DeleteFunc(r.g.Here(), func(c *fight.Combatant) bool { return c.Foe || c.Dead })
	if !r.Take("party") {
		to = []*fight.Combatant{r.who()}
	}
	amount := r.Number("the award", 1, character.MaxMoney)
	if r.Take("reputation") {
		if amount > character.MaxLevel {
			r.Fail("Reputation goes up to %d", character.MaxLevel)
		}
		return game.Surely(func() {
			for _, c := range to {
				r.g.AwardReputation(c, amount)
			}
		})
	}
	account, reason := line.Word(r.Line, "account", fight.MoneyAccount, fight.IPAccount), r.Quoted()
	return func() error { return r.g.Award(to, account, amount, reason) }
}

func readRepair(r *reader) game.Deed {
	c, price := r.who(), 0
	if r.Take("for") {
		price = r.price()
	}
	return func() error { return r.g.RepairArmor(c, price) }
}

func readAccept(r *reader) game.Deed {
	c := r.who()
	return func() error { return r.g.Accept(c) }
}

func readPrice(r *reader) game.Deed {
	price := r.price()
	return func() error { return r.g.AnswerSale(r.cmd.Prompt, &price) }
}

func readNoSale(r *reader) game.Deed {
	return func() error { return r.g.AnswerSale(r.cmd.Prompt, nil) }
}

func readSaleRate(r *reader) game.Deed {
	percent := r.Number("the percentage", 0, highestSaleRate)
	return game.Surely(func() { r.g.SetSaleRate(percent) })
}

// readFoe reads a foe from a pack, or the quick form.
func readFoe(r *reader) game.Deed {
	catalog, file, count := r.g.Catalog, &character.File{}, 1
	file.Name = r.Text("the foe's name", "combat", "count", "away", "hidden", "for")
	ready, known := catalog.Foes.Get(file.Name)
	if r.Take("combat") {
		file.CombatNumber = r.Number("the combat number", 1, character.MaxStat)
		r.Need("hp")
		file.MaxHP = r.Number("hp", 1, character.MaxHP)
	} else if !known {
		r.Fail("%s", names.Unknown("ready-made foe", file.Name, catalog.Foes.Names()))
	}
	m := encounter.Member{Name: file.Name, Foe: true}
	clauses := stage.Arrival(r.Line, &m, &count)
	if file.CombatNumber > 0 {
		clauses = append(clauses, r.Count("sp", &file.Armor.Body.SP, character.MaxSP), line.Clause{Keyword: "with", Repeats: true, Read: func() {
			file.Weapons = append(file.Weapons, character.Weapon{Type: line.Entry(r.Line, &catalog.Weapons)})
		}})
	}
	r.Clauses(clauses...)
	file.Armor.Head = file.Armor.Body
	return func() (err error) {
		if file.CombatNumber == 0 {
			m.Name = ready.Name
			file, _, err = character.Read(catalog, ready.Sheet)
		} else {
			err = pack.Node{}.Locate(file.Resolve(catalog))
		}
		if err != nil {
			return err
		}
		return r.g.AdmitCopies(r.cmd, m, count, func(m encounter.Member) error {
			_, err := r.g.Enter(m, file, r.cmd.Seq)
			return err
		}, r.g.join)
	}
}

func readRemove(r *reader) game.Deed {
	var a fight.Action
	if r.target(&a); a.Target == game.Nobody && a.Cover == 0 {
		r.Fail("expected a character or cover")
	}
	return func() error {
		if a.Cover == 0 {
			return r.g.Remove(r.g.Who(a.Target))
		}
		r.g.CoverBy(a.Cover).Gone = true
		r.cmd.Log.Say(game.Ruling, "%s is taken away.", r.g.CoverBy(a.Cover).Name)
		return r.g.Idle()
	}
}

func readCover(r *reader) game.Deed {
	materials := &r.g.Catalog.Materials
	name, material := r.Text("the cover's name", materials.Spellings()...), line.Entry(r.Line, materials)
	var at grid.Square
	placed := r.Take("at")
	if placed {
		at = r.Square()
	}
	return func() error {
		cover := fight.Section(name, materials.Must(material))
		cover.At, cover.Placed = at, placed
		r.cmd.Log.Say(game.Ruling, "There is cover: %s, of %s, with %d HP.", name, material, cover.HP)
		return r.g.AddCover(cover)
	}
}

func readPreset(r *reader) game.Deed {
	preset := line.Word(r.Line, "preset", fight.Easy, fight.Core)
	return game.Surely(func() { r.g.SetRules(preset.Rules()) })
}

func readSwitch(r *reader) game.Deed {
	rules := r.g.Rules
	chosen := line.Pick(r.Line, "rule", rules.Switches(), func(s fight.Switch) string { return s.Name })
	on := line.Word(r.Line, "setting", "on", "off") == "on"
	return game.Surely(func() {
		*chosen.On = on
		r.g.SetRules(rules)
	})
}
