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
	// Trains is the skills that it gives a step in. With Expertise, they can be advanced to expert at tier 6.
	Trains    []string `json:"trains"`
	Expertise bool     `json:"expertise"`
	// TrainsWeapon is set if it trains a kind of weapon of the player's choice, which can then be advanced early.
	TrainsWeapon bool `json:"trains_weapon"`
	// SecondFocus is set if it gives one, with its own abilities at creation and at each tier.
	SecondFocus bool `json:"second_focus"`
	// FreesAll is set if it gives free use of all weapons and armor.
	FreesAll bool `json:"frees_all"`
	// Repeatable is set if it can be had more than once. The copies add up.
	Repeatable bool `json:"repeatable"`
	// Rank is the least that a superhero needs to have it as an origin.
	Rank int `json:"rank"`
	// D100 is the first and last roll that draw a standard cypher.
	D100 [2]int `json:"d100"`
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
	Range  Range  `json:"range"`
	Plain  bool   `json:"plain"`
	Family Family `json:"family"`
	Shield bool   `json:"shield"`
	// Penalty is the weight that armor hinders as, if that is not its own.
	Penalty Weight `json:"penalty"`
	// Reminder is what the table must apply.
	Reminder string `json:"reminder"`
}

// A Family is a kind of weapon that comes in several weights.
type Family string

// Choices lists the families.
func (Family) Choices() []string { return []string{"axes", "knives", "swords"} }

// A Condition is a named state with effects.
type Condition struct {
	pack.Named
	effect.Bundle
	Until Until `json:"until"`
}

// A Foe is a ready-made opponent. Its Sheet is an NPC's file.
type Foe struct {
	pack.Named
	Sheet pack.Node `json:"sheet"`
}
