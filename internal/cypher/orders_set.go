package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// A figure is one number that the GM can correct.
type figure struct {
	name           string
	now, low, high int
	set            func(n int)
}

// figures lists the numbers that the GM can correct on a combatant.
func (g *Game) figures(c *fight.Combatant) []figure {
	if c.PC != nil {
		return g.pcFigures(c)
	}
	health := figure{"health", c.Health, 0, character.MaxPoints, func(n int) { g.SetHealth(c, n) }}
	level := figure{"level", c.NPC.Level, 1, character.MaxLevel, func(n int) { g.SetLevel(c, n) }}
	if c.NPC.Object {
		health.high = character.MaxLevel
		return []figure{health, level}
	}
	return []figure{health, level, g.plainFigure(c, "Armor", &c.NPC.Armor, character.MaxPoints)}
}

func (g *Game) plainFigure(c *fight.Combatant, name string, number *int, high int) figure {
	return figure{name, *number, 0, high, func(n int) { g.Set(c, name, number, n) }}
}

func (g *Game) pcFigures(c *fight.Combatant) (figures []figure) {
	status := func(name string, number *int, high int) {
		figures = append(figures, g.plainFigure(c, name, number, high))
	}
	build := func(name string, now, low, high int, set func(*character.Build, int)) {
		figures = append(figures, figure{name, now, low, high, func(n int) {
			g.Set(c, name, &now, n)
			g.SetBuild(c, func(b *character.Build) { set(b, n) })
		}})
	}
	for i, stat := range content.Stats {
		status(names.Capital(stat), &c.Pools[i], c.Measure(stat.Pool(), false).Total)
	}
	for i, severity := range content.Severities {
		status(string(severity)+" wounds", &c.Wounds[i], c.Measure(severity.Boxes(), false).Total)
	}
	status("XP", &c.XP, character.MaxTally)
	status("craft points", &c.CraftPoints, character.MaxTally)
	status("resource points", &c.Resources, character.MaxTally)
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
		figures = append(figures, figure{string(price) + " funds", c.Funds[i], 0, character.MaxPoints, func(n int) { g.SetFunds(c, price, n) }})
	}
	return figures
}

func readSet(r *reader) game.Deed {
	c := r.who()
	figures := r.g.figures(c)
	fields := append(names.Of(figures, func(f figure) string { return f.name }), "condition", "item")
	if c.PC == nil {
		fields = append(fields, "wound", "except")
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
		return func() error { return r.g.SetCondition(c, name, steps) }
	case "item":
		name := r.Text("the item")
		return func() error { return r.g.AddItem(c, name) }
	case "except":
		what, level := r.exception()
		return game.Surely(func() { r.g.SetException(c, what, level) })
	case "wound":
		severity := r.severity()
		return game.Surely(func() { r.g.SetWound(c, severity) })
	default:
		f := figures[slices.Index(fields, field)]
		n := r.Number(f.name, f.low, f.high)
		return game.Surely(func() { f.set(n) })
	}
}
