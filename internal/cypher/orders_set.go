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
	if c.NPC.Object {
		status("health", &c.Health, 0, character.MaxLevel)
		status("level", &c.NPC.Level, 1, character.MaxLevel)
		return figures
	}
	if c.PC == nil {
		status("health", &c.Health, 0, character.MaxPoints)
		status("level", &c.NPC.Level, 1, character.MaxLevel)
		status("Armor", &c.NPC.Armor, 0, character.MaxPoints)
		return figures
	}
	for i, stat := range content.Stats {
		status(names.Capital(stat), &c.Pools[i], 0, c.Measure(stat.Pool(), false).Total)
	}
	for i, severity := range content.Severities {
		status(string(severity)+" wounds", &c.Wounds[i], 0, c.Measure(severity.Boxes(), false).Total)
	}
	status("XP", &c.XP, 0, character.MaxPoints)
	status("craft points", &c.CraftPoints, 0, character.MaxPoints)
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
		return game.Surely(func() { r.g.SetCondition(c, name, steps) })
	case "item":
		name := r.Text("the item")
		return func() error { return r.g.AddItem(c, name) }
	case "except":
		npc := r.exception(c.NPC)
		return game.Surely(func() {
			r.cmd.Log.Say(game.Ruling, "The GM sets an exception to %s's level.", c.Name)
			c.NPC = npc
		})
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
