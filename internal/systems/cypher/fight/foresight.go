package fight

import "github.com/referee-rpg/referee/internal/systems/cypher/content"

// This file is for tactics, which have to look ahead without copying a fight or wording a refusal.

// Guess returns the chance of success at a difficulty with some ease. It ignores powers that raise the die.
func Guess(difficulty, ease int) float32 {
	return float32(min(max(highestFace+1-needs(difficulty, ease, false), 0), highestFace)) / highestFace
}

// Foretell returns an action's ease, and the damage that a hit would get through Armor. If power is not nil, it counts as
// started.
func (f *Fight) Foretell(c *Combatant, a *Action, power *content.Power) (ease, damage int) {
	own := len(c.effects)
	if power != nil {
		c.effects = append(c.effects, power.Grants.Effects...)
	}
	ease = f.Ease(c, a, false).Total
	if a.attacks() {
		damage = f.BaseDamage(c, a, false).Total
		if armor := f.Who(a.Target).Armor(0); armor > 0 {
			damage -= max(0, armor-f.piercing(c, a))
		}
	}
	c.effects = c.effects[:own]
	return ease, damage
}

// Serves reports whether what a power grants bears on an action.
func (f *Fight) Serves(c *Combatant, a *Action, power *content.Power) bool {
	return f.bearsOn(power.Grants.Effects, c, a)
}

// MayUse reports whether a combatant could start one of its abilities now, cost aside.
func (c *Combatant) MayUse(power *content.Power) bool {
	return c.facts().Has(power.NeedsTags) && c.SpentUntil(power) == "" && (power.Attack != nil || c.Is(power.Name) == nil)
}

// Spendable returns the points of a Pool that can be spent now.
func (c *Combatant) Spendable(stat content.Stat) int {
	if stat == content.Intellect && c.has(content.NoIntellect) {
		return 0
	}
	return c.Pools[stat.Index()]
}

// HasTimeFor reports whether what is left of a combatant's turn holds an attack.
func (f *Fight) HasTimeFor(c *Combatant, a *Action) bool {
	return !c.Turn.Acted || f.isExtraAttack(c, anAttack, a) || c.Turn.Extra < f.totalWithPowers(c, a, content.ExtraActions)
}

// Leeway returns the most metres that can be moved before an action in the same turn.
func (f *Fight) Leeway(c *Combatant, a *Action) int {
	switch {
	case f.timing(c, a) != content.Last:
		return content.Short.Metres()
	case a.Verb == Attack:
		return c.freeMetres()
	}
	return 0
}
