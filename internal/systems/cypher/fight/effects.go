package fight

import (
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// refresh gathers a combatant's effects. Whatever changes its sheet, armor, wounds or Active list calls it.
func (f *Fight) refresh(c *Combatant) {
	f.gather(c)
	lapsed := func(active Active) bool { // a power goes with what it needs
		power := f.powerOf(&active)
		return power != nil && active.By == game.Nobody && (!c.standing.Has(power.NeedsTags&^content.OfTheRound) || !c.isDuring(power))
	}
	if slices.ContainsFunc(c.Active, lapsed) {
		c.Active = slices.DeleteFunc(c.Active, lapsed)
		f.refresh(c)
	}
}

// A targetSet has a bit for each target of effects. A combatant keeps the set of those that none of its effects has, since most
// questions are about one of them.
type targetSet [4]uint64

func (s *targetSet) has(target effect.Target) bool { return s[target/64]>>(target%64)&1 == 1 }

func (s *targetSet) remove(effects effect.List) {
	for i := range effects {
		s[effects[i].Target/64] &^= 1 << (effects[i].Target % 64)
	}
}

func (f *Fight) gather(c *Combatant) {
	c.lacks = targetSet{} // which is never wrong, while the effects are being listed
	f.listEffects(c)
	c.lacks = targetSet{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}
	c.lacks.remove(c.effects)
	c.defiant = c.PC != nil && c.has(content.Defiant)
}

func (f *Fight) listEffects(c *Combatant) {
	c.effects = c.effects[:0]
	for i := range c.Active {
		active := &c.Active[i]
		c.effects = c.effects.Times(max(1, active.Times), f.effectsOf(active))
		if active.Upgrade > 0 && !active.Inflicted {
			c.effects = append(c.effects, f.Catalog.Power(active.Name).Upgrade(active.Upgrade).Effects...)
		}
		for _, skill := range active.Aids {
			c.effects = append(c.effects, effect.Effect{Target: content.Assets, Op: effect.Add, Amount: 1, Skill: skill, Source: active.Name})
		}
		c.ease(active.Name, active.Steps, 0, "")
		if active.Own != nil {
			c.effects = append(c.effects, active.Own.Effect(active.Name))
		}
	}
	if c.PC == nil {
		c.standing = c.NPC.Inflicts().Tag() | content.Armored.If(c.NPC.Armor > 0)
		return
	}
	c.effects = append(append(c.effects, c.PC.Effects...), f.Catalog.Always...)
	f.gatherForSize(c)
	if armor := c.Item(c.Worn); armor != nil && !c.effects.Grants(content.ReplacesArmor, effect.Situation{}) {
		c.gatherArmor(armor)
	}
	c.measure()
	c.ease("wounds", -c.Hindered(), 0, "")
}

// gatherForSize adds the effects that count once for each step that a player character has grown.
func (f *Fight) gatherForSize(c *Combatant) {
	size := c.effects.Total(content.Size, effect.Situation{}, 0)
	for i := 0; size > 0 && i < len(c.Active); i++ {
		if power := f.powerOf(&c.Active[i]); power != nil && power.Grants != nil {
			c.effects = c.effects.Times(size, power.Grants.EachSize)
		}
	}
}

func (c *Combatant) ease(source string, steps int, when effect.Tags, group string) {
	if steps != 0 {
		c.effects = append(c.effects, effect.Effect{Target: content.Ease, Op: effect.Add, Amount: steps, When: when, Group: group, Source: source})
	}
}

// measure works out a player character's lasting facts and maximums. What was held in a box or a
// Pool point that has lapsed goes with it, except for a major wound.
func (c *Combatant) measure() {
	minor := c.Wounds[minorTrack]
	moderate := c.Wounds[moderateTrack]
	major := c.Wounds[majorTrack]
	c.standing = c.PC.Facts() | content.Transformed.If(c.effects.Grants(content.Transformation, effect.Situation{})) |
		content.Wounded.If(moderate+major > 0) | content.VeryWounded.If(moderate >= 2 || major > 0) | content.BadlyHurt.If(moderate >= 3 || major > 0)
	c.standing |= content.Battered.If(minor >= 3 || c.standing.Has(content.VeryWounded))
	for i, stat := range content.Stats {
		c.pools[i] = c.Measure(stat.Pool(), false).Total
		c.boxes[i] = c.Measure(content.Severities[i].Boxes(), false).Total
		c.Pools[i] = max(0, min(c.Pools[i], c.pools[i]))
	}
	c.Wounds[minorTrack], c.Wounds[moderateTrack] = min(minor, c.boxes[minorTrack]), min(moderate, c.boxes[moderateTrack])
	c.standing |= content.InPain.If(c.Hindered() > 0)
}

// Measure returns a player character's Pool maximum, wound boxes or cypher limit, as they now stand.
func (c *Combatant) Measure(target effect.Target, explained bool) effect.Sum {
	return c.PC.Measure(target, c.effects, c.standing, explained)
}

// facts returns what is true of a combatant whatever it is doing.
func (c *Combatant) facts() effect.Tags {
	turn := &c.Turn
	attacked := c.Attacker != game.Nobody
	return c.standing | content.LastAction.If(turn.Timing == content.Last && turn.Moved == 0) | content.Moved.If(turn.Moved > 0) |
		content.HasAttacked.If(turn.Attacks > 0) | content.HasHit.If(turn.Hit) | content.HasFelled.If(turn.Felled) |
		content.Struck.If(attacked && c.Blow == struck) | content.HasDefended.If(attacked && c.Blow == defended)
}

// Sum returns what a combatant's effects add up to on a target, apart from any roll.
func (c *Combatant) Sum(target effect.Target, explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	if !c.lacks.has(target) {
		c.effects.Apply(target, effect.Situation{Tags: c.facts()}, &sum)
	}
	return sum
}

// Edge returns a player character's Edge in a stat. The GM's effects can take it down to 0, and no further.
func (c *Combatant) Edge(stat content.Stat) int { return max(0, c.Sum(stat.Edge(), false).Total) }

// Bears reports whether a combatant has an effect on a target, in any situation.
func (c *Combatant) Bears(target effect.Target) bool {
	return !c.lacks.has(target) && slices.ContainsFunc(c.effects, func(e effect.Effect) bool { return e.Target == target })
}

func (c *Combatant) has(target effect.Target) bool {
	return !c.lacks.has(target) && c.Sum(target, false).Total > 0
}
