package fight

import (
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Combatant is a character in play: a Sheet that rarely changes, and a Status that often does.
type Combatant struct {
	scene.Token
	*character.Sheet
	Status
	Ledger Ledger

	// effects is everything that now affects it, which refresh keeps up to date.
	effects effect.Index
	derived
}

// derived is what follows from a combatant's sheet and status, and would be too slow to work out for every attack.
type derived struct {
	// senseless is set while a condition keeps it unconscious or asleep.
	senseless bool
	// coated is set while its weapons may have poison on them.
	coated bool
	// handInjured is set if it has an injury to a hand, and injuryTimed if it has one that will pass or come back.
	handInjured, injuryTimed bool
	// shielded is set if it may have a shield, in its hand or not.
	shielded bool
	// equipment is the effects of its gear, which equip keeps up to date. It is replaced, never changed in place.
	equipment effect.List
	// evasion is looked up with each new sheet, since every melee attack asks for it.
	evasion training
}

// Status is a combatant's condition and possessions.
type Status struct {
	HP       int  `json:"hp"`
	Luck     int  `json:"luck"`
	Humanity int  `json:"humanity"`
	Money    int  `json:"money"`
	IP       int  `json:"ip,omitempty"`
	Dead     bool `json:"dead,omitempty"`
	// SavePenalty is the part of the Death Save Penalty that stabilizing clears.
	SavePenalty int `json:"save_penalty,omitempty"`

	Weapons []Carried `json:"weapons"`
	character.Belongings
	SkinArmor  character.Worn `json:"skin,omitzero"`
	Injuries   []Injury       `json:"injuries,omitempty"`
	Conditions []Condition    `json:"conditions,omitempty"`
	Grapple    Grapple        `json:"grapple,omitzero"`
	// Behind is the cover that it is behind, when there is no map.
	Behind CoverID `json:"behind,omitempty"`
	Seat   Seat    `json:"seat,omitzero"`
	// CowedBy lists who has beaten it in a Facedown.
	CowedBy []game.ID `json:"cowed_by,omitempty"`
	Exerted bool      `json:"exerted,omitempty"`

	// Helped and Boost wait for the next roll.
	Helped   bool      `json:"helped,omitempty"`
	Boost    Mod       `json:"boost,omitzero"`
	Failures []Failure `json:"failures,omitempty"`

	// Initiative is its roll, followed by its rerolls of ties.
	Initiative     []int   `json:"initiative,omitempty"`
	InitiativeLuck int     `json:"initiative_luck,omitempty"`
	Turn           Turn    `json:"turn,omitzero"`
	Between        Between `json:"between,omitzero"`
	Held           Held    `json:"held,omitzero"`
	Work           Work    `json:"work,omitzero"`
	Week           Plan    `json:"week,omitzero"`
	// Backup is those who have answered its call, until they are brought in.
	Backup content.Backup `json:"backup,omitzero"`
	// Apart names those of its team who are in another scene. It is replaced, never changed in place.
	Apart []string `json:"apart,omitempty"`
	// Parried lists who has missed it in melee since its last turn.
	Parried []game.ID `json:"parried,omitempty"`

	// LuckOwed is the part of a cut in the LUCK STAT that an empty pool could not give up. A later rise repays it first.
	LuckOwed int `json:"luck_owed,omitempty"`
	// Markup is how much dearer each of its things has become since it was paid for at creation. It is replaced, never changed in place.
	Markup map[string]int `json:"markup,omitempty"`

	// Illegal is how its build breaks the rules, until the GM accepts it.
	Illegal []string `json:"illegal,omitempty"`
}

func (c *Combatant) copyFrom(other *Combatant) *scene.Token {
	weapons := scene.Refill(c.Weapons, other.Weapons)
	ammo := scene.Refill(c.Ammo, other.Ammo)
	gear := scene.Refill(c.Gear, other.Gear)
	injuries := scene.Refill(c.Injuries, other.Injuries)
	conditions := scene.Refill(c.Conditions, other.Conditions)
	cowedBy := scene.Refill(c.CowedBy, other.CowedBy)
	failures := scene.Refill(c.Failures, other.Failures)
	initiative := scene.Refill(c.Initiative, other.Initiative)
	parried := scene.Refill(c.Parried, other.Parried)
	c.Status = other.Status
	c.Weapons, c.Ammo, c.Gear = weapons, ammo, gear
	c.Injuries, c.Conditions = injuries, conditions
	c.CowedBy, c.Failures, c.Initiative, c.Parried = cowedBy, failures, initiative, parried
	c.Token = other.Token
	c.Sheet = other.Sheet
	c.derived = other.derived
	c.effects.CopyFrom(&other.effects)
	c.Ledger = other.Ledger
	return &c.Token
}

// Helpless reports whether a combatant can neither act nor defend.
func (f *Fight) Helpless(c *Combatant) bool {
	return c.Dead || c.senseless
}

// Dropped reports whether a combatant counts as beaten.
func (f *Fight) Dropped(c *Combatant) bool { return c.Gone || c.HP < 1 || f.Helpless(c) }
