package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// startCondition does nothing if none is named, its end cannot come, or an ability ignores it.
func (f *Fight) startCondition(c *Combatant, name string) {
	if condition := f.Catalog.Conditions.Must(name); condition != nil && !c.isSpared(name) && (f.Fighting() || !needsTurns(condition.Until)) {
		active := Active{Name: name, Until: condition.Until}
		if had := c.Is(name); had != nil && condition.Stacks {
			active.Times = max(1, had.Times) + 1
		}
		f.impose(game.Plain, text.Condition, c, active)
	}
}

func (c *Combatant) isSpared(condition string) bool {
	return c.PC != nil && slices.ContainsFunc(c.PC.Abilities, func(p *content.Power) bool { return slices.Contains(p.Spared, condition) })
}

func (c *Combatant) isImmune(kind content.AttackKind) bool {
	return c.PC != nil && slices.ContainsFunc(c.PC.Abilities, func(p *content.Power) bool { return slices.Contains(p.Immune, kind) })
}

// impose is put, on a line of its own.
func (f *Fight) impose(tone game.Tone, kind game.Kind, c *Combatant, active Active) {
	f.log.Report(tone, game.Result{Kind: kind, Target: c.Ref(), With: active.Name, Until: string(active.Until)})
	f.put(c, active)
}

// inflict puts something on a foe. Outside a fight, what would last a round lasts until a recovery of its cause's.
func (f *Fight) inflict(by, foe *Combatant, active Active) {
	if !f.Fighting() && (needsTurns(active.Until) || active.Until == content.FightEnds) {
		active.Until = content.OneAction
		active.By = by.ID
	}
	f.impose(game.Harm, text.Inflict, foe, active)
	if active.Option != "" {
		f.log.Remark("As chosen: %s", active.Option)
	}
}

// canAct refuses a combatant whom a condition keeps from acting.
func (f *Fight) canAct(c *Combatant) error {
	if !c.has(content.Stunned) {
		return nil
	}
	return f.Forbid("Conditions", "%s loses this turn to %s", c.Name, c.effects.Source(content.Stunned, effect.Situation{Tags: c.facts()}))
}

// Pacified reports whether something keeps a combatant from attacking.
func (c *Combatant) Pacified() bool { return c.has(content.Pacified) }

// Controlled reports whether something keeps an NPC from attacking the party.
func (c *Combatant) Controlled() bool { return c.has(content.Controlled) }

// Surprised reports whether the GM has ruled that a combatant is caught unaware.
func (c *Combatant) Surprised() bool { return c.Is(content.Surprised) != nil }
