package fight

import (
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// A Combatant is a player character, which has a PC sheet, or an NPC, which has none.
type Combatant struct {
	scene.Token
	PC  *character.Sheet
	NPC character.NPC
	Status
	// Lexicon finds its powers and items, some of which may be its own.
	character.Lexicon

	// Latest is its last roll, which can be revised until something else depends on it.
	Latest *Roll

	verdict *faultCache

	// effects is everything that is on it now, and the rest follows from that. See refresh.
	effects      effect.List
	lacks        targetSet
	pools, boxes [3]int
	standing     effect.Tags
	defiant      bool
}

// Positions in a Status's Pools and Wounds.
const (
	mightPool = 0

	minorTrack, moderateTrack, majorTrack = 0, 1, 2
)

// Status is a combatant's condition and possessions. Its arrays go by the order of content.Stats,
// content.Severities and content.Recoveries.
type Status struct {
	Pools  [3]int `json:"pools,omitzero"`
	Wounds [3]int `json:"wounds,omitzero"`
	// Owed is the part of a cut in each Pool's maximum that it was too empty to give up. A rise that day repays it first.
	Owed [3]int `json:"owed,omitzero"`
	// Recovered counts the recoveries that are used up today.
	Recovered [4]int `json:"recovered,omitzero"`
	XP        int    `json:"xp,omitempty"`
	Resources int    `json:"resource_points,omitempty"`
	// CraftPoints are resource points for crafting and repairs only.
	CraftPoints int             `json:"craft_points,omitempty"`
	Arcs        []character.Arc `json:"arcs,omitempty"`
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
	// Prepaid is what has already gone into its next action.
	Prepaid Prepaid `json:"prepaid,omitzero"`
	// Failed lists the named tasks that only Effort can try again.
	Failed []string `json:"failed,omitempty"`
	// Attacker is who has just attacked it, and Blow how that went.
	Attacker game.ID `json:"attacker,omitempty"`
	Blow     Blow    `json:"blow,omitempty"`
	// Deeds counts its actions, so that a roll can tell whether it has acted since.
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

func (c *Combatant) copyFrom(other *Combatant) *scene.Token {
	effects, status := c.effects, c.Status
	*c = *other
	c.effects = scene.Refill(effects, other.effects)
	c.Status = other.copyInto(&status)
	return &c.Token
}

// copyInto returns a copy of the status that shares none of its changing lists. It reuses the lists of another status, to save
// allocating.
func (s *Status) copyInto(memory *Status) Status {
	c := *s
	c.Cyphers = scene.Refill(memory.Cyphers, s.Cyphers)
	c.Items = scene.Refill(memory.Items, s.Items)
	c.Failed = scene.Refill(memory.Failed, s.Failed)
	c.Active = scene.Refill(memory.Active, s.Active)
	c.Spent = scene.Refill(memory.Spent, s.Spent)
	c.Arcs = scene.Refill(memory.Arcs, s.Arcs)
	return c
}

// Down reports whether a combatant is dead, defeated or broken.
func (c *Combatant) Down() bool {
	if c.PC == nil {
		return c.Health <= 0
	}
	return c.full(content.Major) && !c.defiant
}
