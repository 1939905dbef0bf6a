package content

import (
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
}

// A Boon counts only on the rolls and wounds that its bearer brings it to. It is for what the engine
// cannot tell, such as whether a wound is from cold.
type Boon struct {
	effect.Bundle
	OncePer Until `json:"once_per"`
	Cost    int   `json:"cost" range:"0,100"`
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
}

// An Option is one of the forms that a power can take.
type Option struct {
	Name string `json:"name"`
	effect.Bundle
	Trains  []string `json:"trains"`
	OnHit   *Rider   `json:"on_hit"`
	Invoked *Gift    `json:"invoked"`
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
}
