package content

import "github.com/referee-rpg/referee/internal/engine/effect"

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
	HelpAssets // what one's help gives
	FreeEffort
	EffortLimit
	Discount   // comes off an action's cost
	Floor      // the least that the d20 counts as
	FixedFloor // one that Effort cannot raise
	Natural    // what the d20 shows without being rolled
	Rerolls    // free ones in each round
	Damage
	Piercing // the Armor that an attack ignores
	FreeUse  // switches off the hindrance of an unpractised weapon
	Reach    // steps added to an attack's
	ExtraAttacks
	ExtraActions
	Counterattack // switches on an attack out of turn
	WoundSteps    // how much less severe a wound is
	ExtraWounds   // minor ones, on top of a hit
	Thorns        // damage to whoever attacks in melee
	Pain          // steps of wound hindrance that are ignored
	RallyCost
	ActionRecoveries
	RecoveryPoints
	MightRecovery
	SpeedRecovery
	IntellectRecovery
	Swiftness      // switches on short moves that cost nothing
	NoIntellect    // switches off spending from that Pool
	Machine        // switches treatment to engineering
	Transformation // switches on the fact Transformed
	Armor          // an NPC's
	WoundDealt     // steps added to what an NPC inflicts
	Ongoing        // at the start of an NPC's turn, whatever its Armor
	Stunned        // switches off actions
	Rooted         // switches off moving
	Helpless       // switches off defense
	Pacified       // switches off attacking
	ExtraDice      // rolled too, with the best kept
	Risk           // the highest die on which the GM may intrude
	Ward           // comes off damage to the Pool that defends
	LongMove       // 1 for one that hinders a step and leaves the action, 2 for one that does not hinder
	Dash           // switches on a long run as a First action
	Haste          // switches actions to one part of the round sooner
	AllyRecovery   // points for those in immediate range
	CraftPoints    // with each gain of resource points
	PayMight       // switches on paying another Pool's cost from this one, as the next two do
	PaySpeed
	PayIntellect
	AimWithIntellect // is PayIntellect for Effort that all goes to damage
	EffortDamage     // what each level of Effort adds to an attack
	Size             // steps grown
	Wider            // steps added to an attack's area
	Split            // switches on twice the targets
	RangeTimes       // multiplies an attack's range
	SecondDefense    // switches on a block after a failed dodge
	Backfire         // damage to the Pool of a task that fails
	EarlyEffect      // switches on a minor effect for a 17 or 18
	Regeneration     // Pool points as each turn starts
	RecoveryTimes    // multiplies a recovery's points
	Beacon           // switches on a share in the healing that its giver does for others
	Treated          // the wounds that one treatment heals
	ShieldBoxes      // a shield's moderate ones
	LastingShield    // switches on a shield that is never destroyed
	ReplacesArmor    // switches off worn armor
	Topples          // switches on a moderate wound for falling prone
	FreeMove         // the immediate distances that hinder nothing, if that is beyond a long one
	Sprint           // switches on a very long run, and has a long one hinder only a step
	Sidestep         // the immediate distances of one move out of turn
	Cowed            // an NPC's: assets for whoever left it, to intimidate that NPC
	Controlled       // switches off an NPC's attacks on the side that controls it
	Disarmed         // is on an NPC until it picks up its weapon
	SureFooting      // switches off the cost of rough ground
	FarTouch         // switches a focus's touches to short range
	QuickRest        // switches the ten-minute recovery to an action
	QuickCyphers     // switches the use of a cypher or an artifact to a First action
	ShootDown        // switches a dodge's ease to that of a shot
	Defiant          // switches off death
)

// The facts that effects can depend on.
const (
	OfMight effect.Tags = 1 << iota
	OfSpeed
	OfIntellect
	Attack
	Melee
	Ranged
	Unarmed
	Armed
	ByPower
	LightWeapon
	MediumWeapon
	HeavyWeapon
	Bladed
	Thrown
	axe
	knife
	sword
	bow
	firearm
	energy
	Area
	HighRoll // a natural 17 or more
	HurtFoe
	MarkedFoe
	UnawareFoe
	Defense
	Dodge
	Block
	AgainstMelee
	AgainstRanged
	MinorWound
	ModerateWound
	MajorWound
	Interposed // taking or drawing an attack
	ForInitiative
	Noncombat
	Trained
	WithEffort
	Retry
	Heroic      // of the Pool of Superheroics
	Wounded     // any moderate or major wound
	VeryWounded // two moderate wounds, or a major one
	BadlyHurt   // three moderate wounds, or a major one
	Battered    // three minor wounds, or VeryWounded
	InPain
	Transformed
	Tier3
	Tier6
	LastAction
	Moved // in this round, as are the next three
	HasAttacked
	HasHit
	HasFelled
	Struck      // by the latest attack
	HasDefended // against it
	StrongFoe   // of level 5 or more
	darkness
	MightyFoe // of level 7 or more
	EvilFoe
	MachineFoe
	LargeFoe
	Armored // of an NPC
	Sightless
)

// Targets is the targets by their names.
var Targets = map[string]effect.Target{
	"might": MightPool, "speed": SpeedPool, "intellect": IntellectPool, "might edge": MightEdge, "speed edge": SpeedEdge,
	"intellect edge": IntellectEdge, "minor wounds": MinorBoxes, "moderate wounds": ModerateBoxes, "major wounds": MajorBoxes,
	"cypher limit": CypherLimit, "ease": Ease, "assets": Assets, "asset limit": AssetLimit, "help": HelpAssets,
	"free effort": FreeEffort, "effort limit": EffortLimit, "discount": Discount, "floor": Floor, "natural": Natural, "rerolls": Rerolls,
	"damage": Damage, "piercing": Piercing, "range": Reach, "extra attacks": ExtraAttacks, "extra actions": ExtraActions,
	"counterattack": Counterattack, "wound steps": WoundSteps, "thorns": Thorns, "pain": Pain, "rally cost": RallyCost,
	"action recoveries": ActionRecoveries, "recovery": RecoveryPoints, "might recovery": MightRecovery, "speed recovery": SpeedRecovery,
	"intellect recovery": IntellectRecovery, "swiftness": Swiftness, "no intellect": NoIntellect, "machine": Machine,
	"transformation": Transformation, "armor": Armor, "wound dealt": WoundDealt, "ongoing damage": Ongoing, "stunned": Stunned,
	"rooted": Rooted, "helpless": Helpless, "fixed floor": FixedFloor, "free use": FreeUse, "extra wounds": ExtraWounds,
	"pacified": Pacified, "extra dice": ExtraDice, "risk": Risk, "ward": Ward, "long move": LongMove, "haste": Haste, "dash": Dash,
	"ally recovery": AllyRecovery, "craft points": CraftPoints,
	"pay with might": PayMight, "pay with speed": PaySpeed, "pay with intellect": PayIntellect, "aim with intellect": AimWithIntellect,
	"effort damage": EffortDamage, "size": Size, "wider": Wider, "split": Split, "range times": RangeTimes, "second defense": SecondDefense,
	"backfire": Backfire, "early effect": EarlyEffect, "regeneration": Regeneration, "recovery times": RecoveryTimes, "beacon": Beacon,
	"treated": Treated, "shield boxes": ShieldBoxes, "lasting shield": LastingShield, "replaces armor": ReplacesArmor, "topples": Topples,
	"free move": FreeMove, "sprint": Sprint, "sidestep": Sidestep, "controlled": Controlled, "cowed": Cowed, "disarmed": Disarmed,
	"sure footing": SureFooting, "far touch": FarTouch, "quick rest": QuickRest, "quick cyphers": QuickCyphers, "shoot down": ShootDown, "defiant": Defiant,
}

// Tags is the facts by their names.
var Tags = map[string]effect.Tags{
	"might": OfMight, "speed": OfSpeed, "intellect": OfIntellect, "attack": Attack, "melee": Melee, "ranged": Ranged, "unarmed": Unarmed,
	"armed": Armed, "power": ByPower, "light weapon": LightWeapon, "medium weapon": MediumWeapon, "heavy weapon": HeavyWeapon,
	"bladed": Bladed, "thrown": Thrown, "axes": axe, "knives": knife, "swords": sword, "bow": bow, "firearm": firearm,
	"energy weapon": energy, "area": Area, "high roll": HighRoll, "hurt foe": HurtFoe, "marked foe": MarkedFoe, "unaware foe": UnawareFoe,
	"defense": Defense, "dodge": Dodge, "block": Block, "against melee": AgainstMelee, "against ranged": AgainstRanged,
	"minor wound": MinorWound, "moderate wound": ModerateWound, "major wound": MajorWound, "interposed": Interposed,
	"initiative": ForInitiative, "noncombat": Noncombat, "trained": Trained, "with effort": WithEffort, "retry": Retry, "heroic": Heroic,
	"wounded": Wounded, "very wounded": VeryWounded, "badly hurt": BadlyHurt, "hindered by wounds": InPain, "transformed": Transformed,
	"tier 3": Tier3, "tier 6": Tier6, "last action": LastAction, "moved": Moved, "has attacked": HasAttacked, "has hit": HasHit,
	"has felled": HasFelled, "struck": Struck, "defended": HasDefended, "battered": Battered, "strong foe": StrongFoe, "darkness": darkness,
	"mighty foe": MightyFoe, "evil foe": EvilFoe, "machine foe": MachineFoe, "large foe": LargeFoe, "armored": Armored, "sightless": Sightless,
}

// OfTheRound is the facts about a power's user that are true only for a moment.
const OfTheRound = LastAction | Moved | HasAttacked | HasHit | HasFelled | Struck | HasDefended

// FoeFacts returns the facts that follow from an NPC's tags.
func FoeFacts(tags []string) (facts effect.Tags) {
	for _, tag := range tags {
		switch tag {
		case "undead", "demon", "spirit":
			facts |= EvilFoe
		case "machine":
			facts |= MachineFoe
		case "large":
			facts |= LargeFoe
		}
	}
	return facts
}
