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

	// effects is everything that is on it now. See refresh.
	effects effect.List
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
	// Health is an NPC's.
	Health int `json:"health,omitempty"`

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
	// Attacker is who has just attacked it.
	Attacker game.ID `json:"attacker,omitempty"`

	Initiative int  `json:"initiative,omitempty"`
	Readied    Push `json:"readied,omitzero"`
	Turn       Turn `json:"turn,omitzero"`

	// Accepted lists the faults of its build that the GM lets stand.
	Accepted []string `json:"accepted,omitempty"`
	// Unearned is set if its player wrote in cyphers or XP, until the GM accepts that.
	Unearned bool `json:"unearned,omitempty"`
}

func (c *Combatant) copyFrom(other *Combatant) *stage.Figure {
	reused := *c
	*c = *other
	c.effects, c.Cyphers, c.Items = stage.Refill(reused.effects, other.effects), stage.Refill(reused.Cyphers, other.Cyphers), stage.Refill(reused.Items, other.Items)
	c.Active, c.Spent, c.Failed = stage.Refill(reused.Active, other.Active), stage.Refill(reused.Spent, other.Spent), stage.Refill(reused.Failed, other.Failed)
	return &c.Figure
}

// refresh gathers a combatant's effects. Whatever changes its sheet, armor, wounds or Active list calls it.
func (f *Fight) refresh(c *Combatant) {
	c.effects = c.effects[:0]
	c.Active = slices.DeleteFunc(c.Active, func(active Active) bool { // a power lapses with what it needs
		power := f.Catalog.Power(active.Name)
		return power != nil && active.Steps == 0 && !c.facts().Has(power.NeedsTags)
	})
	ease := func(source string, steps int, when effect.Tags, group string) {
		if steps != 0 {
			c.effects = append(c.effects, effect.Effect{Target: content.Ease, Op: effect.Add, Amount: steps, When: when, Group: group, Source: source})
		}
	}
	for i := range c.Active {
		for range max(1, c.Active[i].Times) {
			c.effects = append(c.effects, f.effectsOf(&c.Active[i])...)
		}
		ease(c.Active[i].Name, c.Active[i].Steps, 0, "")
	}
	if c.PC == nil {
		return
	}
	c.effects = append(append(c.effects, c.PC.Effects...), f.Catalog.Always...)
	ease("wounds", -c.Hindered(), 0, "")
	if armor := f.Catalog.Items.Must(c.Worn); armor != nil {
		ease(armor.Name, armor.Armor.Steps(), content.Block, "")
		penalty := cmp.Or(armor.Penalty, armor.Armor).Steps()
		ease(armor.Name, -penalty, content.Dodge, "armor")
		if !c.PC.FreelyUses(armor) {
			ease(armor.Name, -penalty, content.OfSpeed, "armor")
		}
	}
}

// facts returns what is true of a combatant whatever it is doing.
func (c *Combatant) facts() effect.Tags {
	const badly, seasoned = 3, 3
	moderate, major := c.Wounds[1], c.Wounds[2]
	return content.Wounded.If(moderate+major > 0) | content.BadlyHurt.If(moderate >= badly || major > 0) |
		content.Tier3.If(c.PC != nil && c.PC.Tier >= seasoned)
}

// Sum returns what a combatant's effects add up to on a target, apart from any roll.
func (c *Combatant) Sum(target effect.Target, explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	c.effects.Apply(target, effect.Situation{Tags: c.facts()}, &sum)
	return sum
}

func (c *Combatant) has(target effect.Target) bool { return c.Sum(target, false).Total > 0 }

// Down reports whether a combatant is dead or defeated.
func (c *Combatant) Down() bool {
	if c.PC == nil {
		return c.Health <= 0
	}
	return c.full(content.Major)
}
