package content

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// Advice tells tactics when to use a power that has a condition which only its words give. No rule reads it.
type Advice struct {
	// Situational is set if nothing in a simulated fight can stand for the condition, so that tactics leave the power alone.
	Situational bool `json:"situational"`
	// Suppose is what stands for it. All must hold.
	Suppose []Supposition `json:"suppose"`
	// Against is the kind of attack that it is brought to a defense against. Of several, its user chooses one.
	Against []AttackKind `json:"against"`
	// AlongWith is a power that must be in effect, or go into the same attack.
	AlongWith string `json:"along_with"`
	// Ends lists the conditions that it can shake off, if that is not all of them.
	Ends []string `json:"ends"`
	// UpTo is the highest level of an attack whose condition it can shake off, or of the foes in "weak evil" or a delay. With 0 it is any.
	UpTo int `json:"up_to" range:"0,15"`
	// Metres is how far a jump or a shove goes, or how far around its first foe a delay reaches.
	Metres int `json:"metres" range:"0,200"`
	// Wastes is the turns that a delay costs a foe, or the attacks that decoys draw.
	Wastes int `json:"wastes" range:"0,100"`
	// Makes lists the grades of manifest cypher of which its owner would have made one before the fight.
	Makes []Holding `json:"makes"`
}

// Supposes reports whether a supposition is among a power's.
func (a *Advice) Supposes(what Supposition) bool { return slices.Contains(a.Suppose, what) }

// Reaches reports whether a level is within UpTo.
func (a *Advice) Reaches(level int) bool { return a.UpTo == 0 || level <= a.UpTo }

// A Supposition is something that tactics can see.
type Supposition string

// These are about the foe.
const (
	FoeIsHurt        Supposition = "hurt foe"
	FoeIsHampered    Supposition = "hampered foe"
	FoeIsEvil        Supposition = "evil foe"
	FoeIsFar         Supposition = "distant foe"
	FoeIsSurprised   Supposition = "surprised foe"
	FoeIsHeld        Supposition = "held foe"
	FoeHasSameWeapon Supposition = "same weapon"
	FoeIsWonOver     Supposition = "won over"
	FoeMayRun        Supposition = "foe may run"
	FoeIsAway        Supposition = "foe out of reach"
	FoeIsScreened    Supposition = "foe in cover"
	FoeIsClosing     Supposition = "closing foe"
)

// These are about the user and the scene.
const (
	UserIsBadlyOff   Supposition = "very wounded"
	UserIsSurprised  Supposition = "surprised"
	Outnumbered      Supposition = "outnumbered"
	HasFollower      Supposition = "follower"
	FollowerAtHand   Supposition = "follower at hand"
	TrainedAllyIsOut Supposition = "trained ally is out"
	InWilderness     Supposition = "wilderness"
	FewFoes          Supposition = "few foes"
	WeakEvil         Supposition = "weak evil"
	WallAtHand       Supposition = "wall at hand"
)

// These are about what the user has just done.
const (
	HasMissed       Supposition = "has missed"
	OnlyMoved       Supposition = "only moved"
	HasRecovered    Supposition = "has recovered"
	HasRallied      Supposition = "has rallied"
	FellBack        Supposition = "fell back"
	BruteForce      Supposition = "brute force"
	FelledWithPower Supposition = "felled with a power"
	JustUsed        Supposition = "just used"
)

// These are about the attack that the power is brought to.
const (
	WithFirearm       Supposition = "firearm"
	MightAttacks      Supposition = "might attacks"
	LightWeaponAtHand Supposition = "light weapon at hand"
)

// These are about whoever receives the power.
const (
	AtHand     Supposition = "at hand"
	ForAnother Supposition = "for another"
)

// These each give the power a tactic of its own.
const (
	ForFollower   Supposition = "for a follower"
	NearDeath     Supposition = "near death"
	BareHandsNext Supposition = "bare hands"
	Boast         Supposition = "boast"
	FeatMade      Supposition = "feat made"
	FeatFailed    Supposition = "feat failed"
	Aimed         Supposition = "aimed"
	Hide          Supposition = "hide"
	StrikeFirst   Supposition = "strike first"
	Push          Supposition = "push"
	LeadOver      Supposition = "lead over"
	HoldOn        Supposition = "hold on"
	Steady        Supposition = "steady"
	ShakeOff      Supposition = "shake off"
	SlipAway      Supposition = "slip away"
	HalfFail      Supposition = "half fail"
	Aloft         Supposition = "aloft"
	Jump          Supposition = "jump"
	Delay         Supposition = "delay"
	Decoys        Supposition = "decoys"
	Shove         Supposition = "shove"
	Spur          Supposition = "spur"
	Pray          Supposition = "pray"
	Borrow        Supposition = "borrow"
)

// These vary one of those tactics.
const (
	ThroughWalls Supposition = "through walls"
	AfterActing  Supposition = "after acting"
	CutOff       Supposition = "cut off"
	Intangible   Supposition = "intangible"
)

// Choices lists the suppositions.
func (Supposition) Choices() []string {
	return names.Strings([]Supposition{
		FoeIsHurt, FoeIsHampered, FoeIsEvil, FoeIsFar, FoeIsSurprised, FoeIsHeld, FoeHasSameWeapon, FoeIsWonOver, FoeMayRun, FoeIsAway, FoeIsScreened, FoeIsClosing,
		UserIsBadlyOff, UserIsSurprised, Outnumbered, HasFollower, FollowerAtHand, TrainedAllyIsOut, InWilderness, FewFoes, WeakEvil, WallAtHand,
		HasMissed, OnlyMoved, HasRecovered, HasRallied, FellBack, BruteForce, FelledWithPower, JustUsed,
		WithFirearm, MightAttacks, LightWeaponAtHand,
		AtHand, ForAnother,
		ForFollower, NearDeath, BareHandsNext, Boast, FeatMade, FeatFailed, Aimed, Hide, StrikeFirst, Push, LeadOver, HoldOn,
		Steady, ShakeOff, SlipAway, HalfFail, Aloft, Jump, Delay, Decoys, Shove, Spur, Pray, Borrow,
		ThroughWalls, AfterActing, CutOff, Intangible,
	})
}
