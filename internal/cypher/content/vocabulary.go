// Package content is what Cypher's packs hold, and the words that their effects may use.
package content

import (
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/names"
)

// A Stat is Might, Speed or Intellect.
type Stat string

// The stats.
const (
	Might     Stat = "might"
	Speed     Stat = "speed"
	Intellect Stat = "intellect"
)

// Stats lists them in the order of the sheet.
var Stats = [...]Stat{Might, Speed, Intellect}

// Choices lists the stats.
func (Stat) Choices() []string { return names.Strings(Stats[:]) }

// Index returns the stat's position in Stats.
func (s Stat) Index() int { return slices.Index(Stats[:], s) }

// Pool is the target of effects on the stat's maximum.
func (s Stat) Pool() effect.Target {
	return [...]effect.Target{MightPool, SpeedPool, IntellectPool}[s.Index()]
}

// Edge is the target of effects on the stat's Edge.
func (s Stat) Edge() effect.Target {
	return [...]effect.Target{MightEdge, SpeedEdge, IntellectEdge}[s.Index()]
}

// Tag is the fact that a task uses the stat.
func (s Stat) Tag() effect.Tags { return Tags[string(s)] }

// A Severity is how bad a wound is.
type Severity string

// The severities.
const (
	Minor    Severity = "minor"
	Moderate Severity = "moderate"
	Major    Severity = "major"
)

// Severities lists them from the mildest.
var Severities = [...]Severity{Minor, Moderate, Major}

// Choices lists the severities.
func (Severity) Choices() []string { return names.Strings(Severities[:]) }

// Index returns the severity's position in Severities.
func (s Severity) Index() int { return slices.Index(Severities[:], s) }

// Boxes is the target of effects on how many such wounds can be taken.
func (s Severity) Boxes() effect.Target {
	return [...]effect.Target{MinorBoxes, ModerateBoxes, MajorBoxes}[s.Index()]
}

// A Weight is the category of a weapon or of armor.
type Weight string

// The weights.
const (
	Light  Weight = "light"
	Medium Weight = "medium"
	Heavy  Weight = "heavy"
)

// Choices lists the weights.
func (Weight) Choices() []string { return names.Strings([]Weight{Light, Medium, Heavy}) }

// Steps is 1, 2 or 3.
func (w Weight) Steps() int { return slices.Index([]Weight{Light, Medium, Heavy}, w) + 1 }

// A Price is a price category.
type Price string

// Prices lists them from the cheapest.
var Prices = [...]Price{"inexpensive", "moderate", "expensive", "very expensive", "exorbitant"}

// Choices lists the prices.
func (Price) Choices() []string { return names.Strings(Prices[:]) }

// Index returns the price's position in Prices, or -1 for what is free.
func (p Price) Index() int { return slices.Index(Prices[:], p) }

// A Range is a band of distance.
type Range string

// The ranges.
const (
	Immediate Range = "immediate"
	Short     Range = "short"
	Long      Range = "long"
	VeryLong  Range = "very long"
)

// Choices lists the ranges.
func (Range) Choices() []string { return names.Strings([]Range{Immediate, Short, Long, VeryLong}) }

// Metres returns where the band ends, in whole squares of 2 m.
func (r Range) Metres() int {
	switch r {
	case Short:
		return 16
	case Long:
		return 30
	case VeryLong:
		return 150
	default:
		return 4
	}
}

// An Until is when something ends or can be used again. The last four are the recoveries: each ends
// whatever waits for it or for a shorter one.
type Until string

// The ends of things.
const (
	Ended      Until = ""
	NextRoll   Until = "roll"
	TurnEnds   Until = "turn"
	NextTurn   Until = "next turn"
	AfterNext  Until = "after next turn"
	FightEnds  Until = "fight"
	OneAction  Until = "action"
	TenMinutes Until = "ten minutes"
	OneHour    Until = "hour"
	TenHours   Until = "ten hours"
)

// Recoveries lists them from the shortest.
var Recoveries = [...]Until{OneAction, TenMinutes, OneHour, TenHours}

// Choices lists the ends.
func (Until) Choices() []string {
	return names.Strings(append([]Until{NextRoll, TurnEnds, NextTurn, AfterNext, FightEnds}, Recoveries[:]...))
}

// Length returns a recovery's position in Recoveries, or -1.
func (u Until) Length() int { return slices.Index(Recoveries[:], u) }

// The targets of effects.
const (
	MightPool effect.Target = iota
	SpeedPool
	IntellectPool
	MightEdge
	SpeedEdge
	IntellectEdge
	MinorBoxes
	ModerateBoxes
	MajorBoxes
	CypherLimit
	Ease // steps, and hindrance when negative
	Assets
	AssetLimit
	FreeEffort
	Floor   // the least that the d20 counts as
	Natural // what the d20 shows without being rolled
	Damage
	ExtraAttacks
	ActionRecoveries
	RecoveryPoints
	Swiftness   // switches on short moves that cost nothing
	NoIntellect // switches off spending from that Pool
	Machine     // switches treatment to engineering
)

// The facts that effects can depend on.
const (
	OfMight effect.Tags = 1 << iota
	OfSpeed
	OfIntellect
	Attack
	Melee
	Unarmed
	Armed
	LightWeapon
	Defense
	Dodge
	Block
	ForInitiative
	Wounded   // any moderate or major wound
	BadlyHurt // three moderate wounds, or a major one
	Tier3
)

var targets = map[string]effect.Target{
	"might": MightPool, "speed": SpeedPool, "intellect": IntellectPool,
	"might edge": MightEdge, "speed edge": SpeedEdge, "intellect edge": IntellectEdge,
	"minor wounds": MinorBoxes, "moderate wounds": ModerateBoxes, "major wounds": MajorBoxes, "cypher limit": CypherLimit,
	"ease": Ease, "assets": Assets, "asset limit": AssetLimit, "free effort": FreeEffort, "floor": Floor, "natural": Natural,
	"damage": Damage, "extra attacks": ExtraAttacks, "action recoveries": ActionRecoveries, "swiftness": Swiftness,
	"no intellect": NoIntellect, "machine": Machine, "recovery": RecoveryPoints,
}

// Tags is the facts by their names.
var Tags = map[string]effect.Tags{
	"might": OfMight, "speed": OfSpeed, "intellect": OfIntellect, "attack": Attack, "melee": Melee, "unarmed": Unarmed,
	"armed": Armed, "light weapon": LightWeapon, "defense": Defense, "dodge": Dodge, "block": Block,
	"initiative": ForInitiative, "wounded": Wounded, "badly hurt": BadlyHurt, "tier 3": Tier3,
}
