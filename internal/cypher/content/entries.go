package content

import (
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Skill is something that one can be trained in.
type Skill struct {
	pack.Named
	// Combat skills cannot be had at tier 1, and Slight ones matter too little to be an inability.
	Combat bool `json:"combat"`
	Slight bool `json:"slight"`
}

// A Genre is a kind of setting.
type Genre struct {
	pack.Named
	// Skills lists those that it offers or, if that is empty, Without lists those that it does not.
	Skills  []string `json:"skills"`
	Without []string `json:"without"`
	// Ordinary people have a profession, and no type or focus.
	Ordinary bool `json:"ordinary"`
	// Superheroes can rally from a major wound.
	Superheroes bool `json:"superheroes"`
	// Treatment is how long a minor, a moderate and a major wound take. "action" can be done in a fight.
	Treatment [3]string `json:"treatment"`
}

// Offers reports whether a skill can be chosen in the genre.
func (g *Genre) Offers(skill string) bool {
	return !slices.Contains(g.Without, skill) && (len(g.Skills) == 0 || slices.Contains(g.Skills, skill))
}

// A Descriptor adds 2 to one of its Pools, and training in one of its Skills.
type Descriptor struct {
	pack.Named
	Pools  []Stat   `json:"pools"`
	Skills []string `json:"skills"`
	// Similar is set if any like skill will do.
	Similar bool `json:"similar"`
}

// A Type is the noun of a character's sentence. Each also gives 1 Edge of the player's choice.
type Type struct {
	pack.Named
	effect.Bundle
	Genres []string `json:"genres"`
	// Weapons and Armor are freely used, beside light weapons.
	Weapons []Weight `json:"weapons"`
	Armor   []Weight `json:"armor"`
	// FreeWeapons is how many it starts with.
	FreeWeapons int      `json:"free_weapons"`
	Abilities   []string `json:"abilities"`
	// Kit is its suggested equipment, and Funds the money that comes with that.
	Kit   []string      `json:"bundle"`
	Funds map[Price]int `json:"funds"`
}

// A Focus is the verb of a character's sentence.
type Focus struct {
	pack.Named
	// Genres lists those that suggest it.
	Genres []string `json:"genres"`
	Tier1  []string `json:"tier_1"`
}

// A Power is an ability or a cypher. Its own effects are always on; those of Grants start when it is used.
type Power struct {
	pack.Named
	effect.Bundle
	Use Use `json:"use"`
	// Cost is paid from the first of its Pools, unless the line names another.
	Cost  int    `json:"cost"`
	Pools []Stat `json:"pools"`
	// Needs are facts about the user, and OncePer is when it can be used again.
	Needs   []string `json:"needs"`
	OncePer Until    `json:"once_per"`
	Grants  *Lasting `json:"grants"`
	Attack  *Assault `json:"attack"`
	Handler Handler  `json:"handler"`
	// Amount is its handler's number.
	Amount int `json:"amount"`
	// Late is set if it can be used after the roll.
	Late bool `json:"late"`
	// Points and Edge are more for the player to place.
	Points int `json:"points"`
	Edge   int `json:"edge"`
	// FillIn is effects that count once for each point of a bonus that the GM sets.
	FillIn []effect.Spec `json:"fill_in"`

	NeedsTags effect.Tags `json:"-"`
	PerPoint  effect.List `json:"-"`
}

// Gives reports whether using a power starts an effect on a target.
func (p *Power) Gives(target effect.Target) bool {
	return p.Grants != nil && slices.ContainsFunc(p.Grants.Effects, func(e effect.Effect) bool { return e.Target == target })
}

// Enables reports whether what a power grants can be started with no action.
func (p *Power) Enables() bool {
	return p.Grants != nil && (p.Grants.Enabler || p.Use == Enabler && p.Attack == nil)
}

// A Use says what using a power takes. One with none is always on.
type Use string

// The uses.
const (
	Action  Use = "action"
	Enabler Use = "enabler"
	// Lengthy powers take minutes or hours, and so cannot be used in a fight.
	Lengthy Use = "lengthy"
)

// Choices lists the uses.
func (Use) Choices() []string { return []string{string(Action), string(Enabler), string(Lengthy)} }

// Lasting is effects that go on for a time.
type Lasting struct {
	effect.Bundle
	Until Until `json:"until"`
	// Locks is set if ending it while its needs still hold bars it until a recovery.
	Locks bool `json:"locks"`
	// OnHit is set if it follows the power's attack, and is not the alternative to it.
	OnHit bool `json:"on_hit"`
	// Enabler is set if starting it takes no action, though the power's attack does.
	Enabler bool `json:"enabler"`
}

// An Assault is the attack that a power makes when it is used on an NPC or an object.
type Assault struct {
	Stat   Stat  `json:"stat"`
	Range  Range `json:"range"`
	Damage int   `json:"damage"`
	Ease   int   `json:"ease"`
	// Optional is set if the power also has a use that takes no roll.
	Optional bool `json:"optional"`
	// Hinders is for how long a hit hinders the NPC by one step.
	Hinders Until `json:"hinders"`
	// Sustain is the damage of the attack that can follow a hit, free, in each later round until it misses.
	Sustain int `json:"sustain"`
}

// A Handler names the Go code that an unusual power runs.
type Handler string

// The handlers.
const (
	Retaliate Handler = "retaliate"
	FindItem  Handler = "find item"
	TrainDay  Handler = "train for the day"
	Replenish Handler = "replenish"
)

// Choices lists the handlers.
func (Handler) Choices() []string {
	return []string{string(Retaliate), string(FindItem), string(TrainDay), string(Replenish)}
}

// An Item is a piece of equipment. It is a weapon or armor if it has that Weight.
type Item struct {
	pack.Named
	Price  Price  `json:"price"`
	Weapon Weight `json:"weapon"`
	Armor  Weight `json:"armor"`
	// Range is empty for a melee weapon. A Plain weapon is for melee up close, and ranged beyond.
	Range Range `json:"range"`
	Plain bool  `json:"plain"`
}

// A Condition is a named state with effects.
type Condition struct {
	pack.Named
	effect.Bundle
	Until Until `json:"until"`
}
