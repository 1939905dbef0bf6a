package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// A Combatant is a player character, which has a PC sheet, or an NPC, which has none.
type Combatant struct {
	stage.Figure
	PC  *character.Sheet
	NPC character.NPC
	Status
	// Lexicon finds its powers and items, some of which may be its own.
	character.Lexicon

	// Latest is its last roll, which can be revised until something else depends on it.
	Latest *Roll

	verdict *verdict

	// effects is everything that is on it now, and the rest follows from that. See refresh.
	effects      effect.List
	pools, boxes [3]int
	standing     effect.Tags
}

// Status is a combatant's condition and possessions. Its arrays go by the order of content.Stats,
// content.Severities and content.Recoveries.
type Status struct {
	Pools  [3]int `json:"pools,omitzero"`
	Wounds [3]int `json:"wounds,omitzero"`
	// Recovered counts the recoveries that are used up today.
	Recovered [4]int `json:"recovered,omitzero"`
	XP        int    `json:"xp,omitempty"`
	Resources int    `json:"resource_points,omitempty"`
	// CraftPoints are resource points for crafting and repairs only.
	CraftPoints int   `json:"craft_points,omitempty"`
	Arcs        []Arc `json:"arcs,omitempty"`
	// Health is an NPC's, or an object's present level. Wrecked is the damage done to a broken object.
	Health  int  `json:"health,omitempty"`
	Wrecked int  `json:"wrecked,omitempty"`
	Bond    Bond `json:"bond,omitzero"`

	Cyphers []string        `json:"cyphers,omitempty"`
	Items   []Item          `json:"items,omitempty"`
	Worn    string          `json:"worn,omitempty"`
	Funds   character.Funds `json:"funds,omitzero"`

	Active []Active `json:"active,omitempty"`
	// Spent lists the abilities that cannot be used again yet.
	Spent []Active `json:"spent,omitempty"`
	Boost Mod      `json:"boost,omitzero"`
	// Failed lists the named tasks that only Effort can try again.
	Failed []string `json:"failed,omitempty"`
	// Attacker is who has just attacked it, and Blow how that went.
	Attacker game.ID `json:"attacker,omitempty"`
	Blow     Blow    `json:"blow,omitempty"`
	// Deeds counts its actions, so that a roll can tell whether anything has come of it.
	Deeds int `json:"deeds,omitempty"`

	Initiative int     `json:"initiative,omitempty"`
	Opening    Opening `json:"opening,omitzero"`
	Readied    Push    `json:"readied,omitzero"`
	Turn       Turn    `json:"turn,omitzero"`
	// Declared is set if it will take a First action in the coming round.
	Declared bool `json:"declared,omitempty"`

	// Accepted lists the faults of its build that the GM lets stand.
	Accepted []string `json:"accepted,omitempty"`
	// Unearned is set if its player wrote in cyphers or XP, until the GM accepts that.
	Unearned bool `json:"unearned,omitempty"`
}

func (c *Combatant) copyFrom(other *Combatant) *stage.Figure {
	effects, status := c.effects, c.Status
	*c = *other
	c.effects, c.Status = stage.Refill(effects, other.effects), other.into(&status)
	return &c.Figure
}

// into returns a copy that shares no list which changes in place. It reuses the memory of another status.
func (s *Status) into(memory *Status) Status {
	c := *s
	c.Cyphers, c.Items, c.Failed = stage.Refill(memory.Cyphers, s.Cyphers), stage.Refill(memory.Items, s.Items), stage.Refill(memory.Failed, s.Failed)
	c.Active, c.Spent, c.Arcs = stage.Refill(memory.Active, s.Active), stage.Refill(memory.Spent, s.Spent), stage.Refill(memory.Arcs, s.Arcs)
	return c
}

// refresh gathers a combatant's effects. Whatever changes its sheet, armor, wounds or Active list calls it.
func (f *Fight) refresh(c *Combatant) {
	f.gather(c)
	lapsed := func(active Active) bool { // a power goes with what it needs
		power := f.powerOf(&active)
		return power != nil && active.By == game.Nobody && !c.standing.Has(power.NeedsTags&^content.OfTheRound)
	}
	if slices.ContainsFunc(c.Active, lapsed) {
		c.Active = slices.DeleteFunc(c.Active, lapsed)
		f.refresh(c)
	}
}

func (f *Fight) gather(c *Combatant) {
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
		if c.ease(active.Name, active.Steps, 0, ""); active.Own != nil {
			c.effects = append(c.effects, active.Own.effect(active.Name))
		}
	}
	if c.PC == nil {
		return
	}
	c.effects = append(append(c.effects, c.PC.Effects...), f.Catalog.Always...)
	if armor := c.Item(c.Worn); armor != nil {
		c.effects = append(c.effects, armor.Effects...)
		c.ease(armor.Name, armor.Armor.Steps(), content.Block, "")
		penalty := cmp.Or(armor.Penalty, armor.Armor).Steps()
		c.ease(armor.Name, -penalty, content.Dodge, "armor")
		if !c.PC.FreelyUses(armor) {
			c.ease(armor.Name, -penalty, content.OfSpeed, "armor")
		}
	}
	c.measure()
	c.ease("wounds", -c.Hindered(), 0, "")
}

func (c *Combatant) ease(source string, steps int, when effect.Tags, group string) {
	if steps != 0 {
		c.effects = append(c.effects, effect.Effect{Target: content.Ease, Op: effect.Add, Amount: steps, When: when, Group: group, Source: source})
	}
}

// measure works out a player character's lasting facts and maximums. What was held in a box or a
// Pool point that has lapsed goes with it, except for a major wound.
func (c *Combatant) measure() {
	moderate, major := c.Wounds[1], c.Wounds[2]
	c.standing = c.PC.Facts() | content.Transformed.If(c.effects.Grants(content.Transformation, effect.Situation{})) |
		content.Wounded.If(moderate+major > 0) | content.VeryWounded.If(moderate >= 2 || major > 0) | content.BadlyHurt.If(moderate >= 3 || major > 0)
	c.standing |= content.Battered.If(c.Wounds[0] >= 3 || c.standing.Has(content.VeryWounded))
	for i, stat := range content.Stats {
		c.pools[i], c.boxes[i] = c.Measure(stat.Pool(), false).Total, c.Measure(content.Severities[i].Boxes(), false).Total
		c.Pools[i] = max(0, min(c.Pools[i], c.pools[i]))
	}
	c.Wounds[0], c.Wounds[1] = min(c.Wounds[0], c.boxes[0]), min(moderate, c.boxes[1])
	c.standing |= content.InPain.If(c.Hindered() > 0)
}

// Measure returns a player character's Pool maximum, wound boxes or cypher limit, as they now stand.
func (c *Combatant) Measure(target effect.Target, explained bool) effect.Sum {
	return c.PC.Measure(target, c.effects, c.standing, explained)
}

// facts returns what is true of a combatant whatever it is doing.
func (c *Combatant) facts() effect.Tags {
	turn, attacked := &c.Turn, c.Attacker != game.Nobody
	return c.standing | content.LastAction.If(turn.Timing == content.Last && turn.Moved == 0) | content.Moved.If(turn.Moved > 0) |
		content.HasAttacked.If(turn.Attacks > 0) | content.HasHit.If(turn.Hit) | content.HasFelled.If(turn.Felled) |
		content.Struck.If(attacked && c.Blow == struck) | content.HasDefended.If(attacked && c.Blow == defended)
}

// Sum returns what a combatant's effects add up to on a target, apart from any roll.
func (c *Combatant) Sum(target effect.Target, explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	c.effects.Apply(target, effect.Situation{Tags: c.facts()}, &sum)
	return sum
}

// Edge returns a player character's Edge in a stat. The GM's effects can take it down to 0, and no further.
func (c *Combatant) Edge(stat content.Stat) int { return max(0, c.Sum(stat.Edge(), false).Total) }

// Bears reports whether a combatant has an effect on a target, in any situation.
func (c *Combatant) Bears(target effect.Target) bool {
	return slices.ContainsFunc(c.effects, func(e effect.Effect) bool { return e.Target == target })
}

// Room returns how many more wounds of a severity a player character's track holds.
func (c *Combatant) Room(severity content.Severity) int {
	return c.boxes[severity.Index()] - c.Wounds[severity.Index()]
}

func (c *Combatant) has(target effect.Target) bool { return c.Sum(target, false).Total > 0 }

// Pacified reports whether something keeps a combatant from attacking.
func (c *Combatant) Pacified() bool { return c.has(content.Pacified) }

// Down reports whether a combatant is dead, defeated or broken.
func (c *Combatant) Down() bool {
	if c.PC == nil {
		return c.Health <= 0
	}
	return c.full(content.Major)
}
