package content

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
)

// PerEffort is what each level of Effort that is put into a power's options adds.
type PerEffort struct {
	Targets int `json:"targets" range:"0,20"`
	Level   int `json:"level" range:"0,15"`
	// Rounds prolong what a hit leaves.
	Rounds int `json:"rounds" range:"0,20"`
	// Skills are trained by a power that trains for the day, and given an asset by any other.
	Skills int `json:"skills" range:"0,10"`
}

// Lasting is effects that go on for a time.
type Lasting struct {
	effect.Bundle
	Until Until `json:"until"`
	// Locks is set if stopping the power, while its needs still hold, bars it until a recovery.
	Locks bool `json:"locks"`
	// OnHit is set if it follows the power's attack, and marks that foe.
	OnHit bool `json:"on_hit"`
	// Enabler is set if starting it takes no action, though the power's attack does.
	Enabler bool `json:"enabler"`
	// With is a condition that starts too, and has its own end.
	With    string `json:"with"`
	Brought *Boon  `json:"brought"`
	// Backlash is a condition that follows each defense that its effects bear on.
	Backlash string     `json:"backlash"`
	After    *Aftermath `json:"after"`
	// Own is set if its end goes by the turns and recoveries of whoever receives it.
	Own bool `json:"own"`
	// Charges is how many attacks or extra actions it is good for, if it can run out.
	Charges int `json:"charges" range:"0,100"`
	// Item is had for as long as it lasts.
	Item string `json:"item"`
	// PerEffort counts once for each level of option Effort, along with Brought if there is that. PerSize counts once for each step
	// that its bearer has grown.
	PerEffort []effect.Spec `json:"per_effort"`
	PerSize   []effect.Spec `json:"per_size"`

	EachLevel effect.List `json:"-"`
	EachSize  effect.List `json:"-"`
}

// A Boon counts only on the rolls and wounds that its bearer brings it to. It is for what the engine
// cannot tell, such as whether a wound is from cold.
type Boon struct {
	effect.Bundle
	OncePer Until `json:"once_per"`
	Cost    int   `json:"cost" range:"0,100"`
	// Situational is set if tactics should never bring it, though they may start the power.
	Situational bool `json:"situational"`
}

// An Assault is the attack that a power makes when it is used on an NPC or an object.
type Assault struct {
	Stat Stat `json:"stat"`
	// Or is a stat that can be named instead.
	Or     Stat  `json:"or"`
	Range  Range `json:"range"`
	Damage int   `json:"damage" range:"0,100"`
	Ease   int   `json:"ease" range:"-10,10"`
	// EffortDamage is what a level of Effort adds, if the power says so.
	EffortDamage int `json:"effort_damage" range:"0,100"`
	// Wears is the steps by which each earlier use in a fight hinders it.
	Wears int `json:"wears" range:"0,10"`
	// Miss is the damage that it does on a miss.
	Miss         int  `json:"miss" range:"0,100"`
	IgnoresArmor bool `json:"ignores_armor"`
	// An Area attack takes any number of targets, and an Automatic one takes no roll.
	Area      bool `json:"area"`
	Automatic bool `json:"automatic"`
	// Optional is set if the power also has a use that takes no roll.
	Optional bool `json:"optional"`
	// Sustain is the damage of the attack that can follow a hit, free, in each later round until it misses.
	Sustain int `json:"sustain" range:"0,100"`
	// Lasting is set if it takes an action while the power lasts, and is then paid for with its own Cost.
	Lasting bool `json:"lasting"`
	Cost    int  `json:"cost" range:"0,100"`
	// Radius is the metres that an area reaches from its centre, which is its user if it is Around them. One that Spares leaves
	// out its user's side.
	Radius int  `json:"radius" range:"0,200"`
	Around bool `json:"around"`
	Spares bool `json:"spares"`
	Kinds
	// Held is set if its target must bear what the user left with the power that this one is part of.
	Held bool `json:"held"`
	// Picked is more damage for some of its targets.
	Picked *Picked `json:"picked"`
	// Skills are those of which the best eases it, in place of training in attacks.
	Skills []string `json:"skills"`
	// Tries is how often it is rolled before it has missed.
	Tries int `json:"tries" range:"0,20"`
	// Redirects is set if it turns the latest attacker's blow on another. It does that attacker's level in damage, and only Effort eases it.
	Redirects bool `json:"redirects"`
}

// Kinds limits a power to NPCs with one of the tags in Only, and with none of those in Never.
type Kinds struct {
	Only  []string `json:"only"`
	Never []string `json:"never"`
}

// Suits reports whether a power works on an NPC with some tags.
func (k *Kinds) Suits(tags []string) bool {
	has := func(tag string) bool { return slices.Contains(tags, tag) }
	return (len(k.Only) == 0 || slices.ContainsFunc(k.Only, has)) && !slices.ContainsFunc(k.Never, has)
}

// Picked is the Damage that an attack adds for the targets that its line picks out, of which there are at Most so many, or any number.
type Picked struct {
	Damage int `json:"damage" range:"0,100"`
	Most   int `json:"most" range:"0,20"`
}

// A Holding is a grade of manifest cypher, with the Intellect that each use of one costs.
type Holding struct {
	Table Table `json:"table"`
	Cost  int   `json:"cost" range:"0,100"`
	// Tier is the least at which it can be prepared.
	Tier int `json:"tier" range:"0,6"`
}

// A Rider is what a hit leaves on a foe. Its Until goes by the attacker's turns and recoveries.
type Rider struct {
	effect.Bundle
	Until Until `json:"until"`
	// Level is the highest that it works on, or 0 for any.
	Level int `json:"level" range:"0,15"`
	// Self is a condition for the attacker, in place of anything on the foe.
	Self string `json:"self"`
	// ForAllies is set if its ease does not count for whoever left it.
	ForAllies bool `json:"for_allies"`
	// With is a condition that the foe gains too, and Then one that it gains when this ends.
	With string `json:"with"`
	Then string `json:"then"`
	// Damage is done along with the hit, whatever the foe's Armor.
	Damage int `json:"damage" range:"0,100"`
	// Fragile is set if damage to the foe ends it.
	Fragile bool `json:"fragile"`
}

// A Cure is what a power restores at once.
type Cure struct {
	// Points, with a d6 if Die is set, go to Pool. Without one, their receiver shares them out.
	Points int  `json:"points" range:"0,100"`
	Die    bool `json:"die"`
	Pool   Stat `json:"pool"`
	// Clears is how many wounds of a severity it removes, and Lowers how many it makes a step less severe. It treats one
	// severity or, with All, each of them.
	Clears map[Severity]int `json:"clears" range:"0,100"`
	Lowers map[Severity]int `json:"lowers" range:"0,100"`
	All    bool             `json:"all"`
	// Dwindles makes each use give a point less than the last, until that end.
	Dwindles Until `json:"dwindles"`
	// With Prices, it treats the mildest wound first, and costs the extra points listed for that severity.
	Prices map[Severity]int `json:"prices" range:"0,100"`
	// Besides is wounds that it clears whichever severity is treated.
	Besides map[Severity]int `json:"besides" range:"0,100"`
	// Worst is how many wounds it clears of any severity, starting with the worst.
	Worst int `json:"worst" range:"0,100"`
	// Doubles is set if its points, with the die, count twice.
	Doubles bool `json:"doubles"`
	// Health is what it gives an NPC.
	Health int `json:"health" range:"0,100"`
}

// Treats reports whether a cure does anything for a severity.
func (c *Cure) Treats(severity Severity) bool { return c.Clears[severity]+c.Lowers[severity] > 0 }

// A Summons is the followers that a power brings.
type Summons struct {
	Level int `json:"level" range:"0,15"`
	// Count is how many there can be at once, if more than one.
	Count int   `json:"count" range:"0,20"`
	Until Until `json:"until"`
	// Wounds is what the defeat of one does to its leader.
	Wounds Severity `json:"wounds"`
	Follower
}

// An Option is one of the forms that a power can take.
type Option struct {
	Name string `json:"name"`
	effect.Bundle
	Trains  []string `json:"trains"`
	OnHit   *Rider   `json:"on_hit"`
	Invoked *Gift    `json:"invoked"`
	// Usual is set for a first option that counts when a use names none.
	Usual bool `json:"usual"`
	// Situational is set if tactics should never choose it.
	Situational bool `json:"situational"`
	// Metres takes the place of the power's own, for tactics.
	Metres int `json:"metres" range:"0,200"`
	// Combat is set if the skills that its power trains may then be combat skills.
	Combat bool `json:"combat"`
	// Cost is more points, and Effort is levels that it takes and that are paid for with it.
	Cost   int `json:"cost" range:"0,100"`
	Effort int `json:"effort" range:"0,20"`
	// Tier is the least that its user needs, and Has an ability.
	Tier int    `json:"tier" range:"0,6"`
	Has  string `json:"has"`
	// Heals and Until take the place of the power's own.
	Heals *Cure `json:"heals"`
	Until Until `json:"until"`
}

// A Gift is what a power gives beyond its usual effects: a condition, or healing of wounds.
type Gift struct {
	With  string `json:"with"`
	Heals *Cure  `json:"heals"`
}

// An Aftermath is what the end of something brings.
type Aftermath struct {
	// One of the Conditions starts: the first, unless another is named.
	Conditions []string         `json:"conditions"`
	Wounds     map[Severity]int `json:"wounds" range:"0,100"`
	// Damage is to Pools.
	Damage map[Stat]int `json:"damage" range:"0,100"`
}
