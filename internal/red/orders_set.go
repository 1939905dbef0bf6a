package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// A figure is one number that the GM can correct.
type figure struct {
	name, label    string
	now, low, high int
	set            func(n int) error
}

func (g *Game) figures(c *fight.Combatant) []figure {
	always := func(set func(n int)) func(int) error {
		return func(n int) error { return game.Surely(func() { set(n) })() }
	}
	build := func(name, label string, now, low, high int, set func(*character.Build, int)) figure {
		return figure{name, label, now, low, high, always(func(n int) {
			g.SetBuild(c, label, now, n, func(b *character.Build) { set(b, n) })
		})}
	}
	account := func(name string, account fight.Account, now, low int) figure {
		return figure{name, names.Capital(name), now, low, character.MaxMoney, always(func(n int) { g.SetAccount(c, account, n) })}
	}
	figures := []figure{
		{"hp", "HP", c.HP, -character.MaxHP, character.MaxHP, func(n int) error { return g.SetHP(c, n) }},
		{"sp", "Body SP", c.SP(character.Body), 0, character.MaxSP, always(func(n int) { g.SetSP(c, character.Body, n) })},
		{"head sp", "Head SP", c.SP(character.Head), 0, character.MaxSP, always(func(n int) { g.SetSP(c, character.Head, n) })},
		{"luck pool", "LUCK Pool", c.Luck, 0, character.MaxStat, always(func(n int) { g.SetLuck(c, n) })},
		build("max hp", "maximum HP", c.MaxHP, 1, character.MaxHP, func(b *character.Build, n int) { b.MaxHP = n }),
		build("reputation", "Reputation", c.Reputation, -character.MaxLevel, character.MaxLevel, func(b *character.Build, n int) { b.Reputation = n }),
		account("humanity", fight.HumanityAccount, c.Humanity, -character.MaxMoney),
		account("money", fight.MoneyAccount, c.Money, -character.MaxMoney),
		account("IP", fight.IPAccount, c.IP, 0),
	}
	for stat := range content.StatCount {
		name := content.NameOf(stat)
		figures = append(figures, build(string(name), content.StatNames[stat], c.Base[stat], 0, character.MaxStat, func(b *character.Build, n int) {
			b.Stats[name] = n
		}))
	}
	return figures
}

func readSet(r *reader) game.Deed {
	c := r.who()
	figures := r.g.figures(c)
	fields := append(names.Of(figures, func(f figure) string { return f.name }), "injury", "condition", "item", "skill")
	switch field := line.Word(r.Line, "field", fields...); field {
	case "":
		return nil
	case "injury":
		injury := line.Entry(r.Line, &r.g.Catalog.Injuries)
		return func() error { return r.g.SetInjury(c, r.g.Catalog.Injuries.Must(injury)) }
	case "condition":
		name, mod := r.Text("the condition", "mod"), 0
		if r.Take("mod") || r.SeesNumber() {
			mod = r.Number("the modifier", -character.MaxMod, character.MaxMod)
		}
		return game.Surely(func() { r.g.SetCondition(c, name, mod) })
	case "item":
		name, count := r.Text("the item", "count"), 1
		r.Clauses(r.Count("count", &count, character.MaxCount))
		return func() error { return r.g.SetItem(c, name, count) }
	case "skill":
		name := r.skill(c)
		if skill, _, ok := r.g.Catalog.Skill(name); ok && !skill.HasStat {
			r.Fail("%s goes by the rank in %s; improve that", name, skill.Role)
		}
		level := r.Number("the level", 0, character.MaxStat)
		return game.Surely(func() {
			r.g.SetBuild(c, name, c.Skills[name], level, func(b *character.Build) { b.Skills[name] = level })
		})
	default:
		f := figures[slices.Index(fields, field)]
		n := r.Number(f.name, f.low, f.high)
		return func() error { return f.set(n) }
	}
}
