package content

import (
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Weapon is a kind of weapon. One with no Range is for melee.
type Weapon struct {
	pack.Named
	Skill string `json:"skill"`
	Dice  int    `json:"dice" range:"0,20"`
	ROF   int    `json:"rof" range:"1,2"`
	Hands int    `json:"hands" range:"0,2"`
	Price int    `json:"price" range:"0,1000000"`
	Range string `json:"range"`
	// Magazine lists the standard, extended and drum capacities. Without one, it is fed from the stock.
	Magazine []int `json:"magazine" range:"1,1000"`
	// Caliber is which stock it draws on, and Form which types of ammunition exist for that.
	Caliber string `json:"caliber"`
	Form    string `json:"form"`
	// Autofire names its range table for autofire, and Cap is the highest multiplier.
	Autofire    string `json:"autofire"`
	Cap         int    `json:"cap" range:"0,10"`
	Explosive   bool   `json:"explosive"`
	Concealable bool   `json:"concealable"`
	Stuns       bool   `json:"stuns"`
	// Shield is its HP, if it is a shield and no weapon at all.
	Shield int `json:"shield" range:"0,1000"`
	// Unarmed weapons take their dice from BODY.
	Unarmed bool `json:"unarmed"`
	// FullArmor is set for a melee attack that meets all of the SP.
	FullArmor bool `json:"full_armor"`
	// Innate weapons come with something else, and are not sold.
	Innate bool `json:"innate"`

	Ranges         *RangeTable `json:"-"`
	AutofireRanges *RangeTable `json:"-"`
}

// A RangeTable gives a DV for each band of distance, as far as the weapon reaches.
type RangeTable struct {
	pack.Named
	DVs []int `json:"dvs" range:"1,100"`
}

var bands = [...]int{6, 12, 25, 50, 100, 200, 400, 800}

// DV returns the DV at a distance, or false if that is out of range.
func (t *RangeTable) DV(metres int) (int, bool) {
	for band, dv := range t.DVs {
		if metres <= bands[band] {
			return dv, true
		}
	}
	return 0, false
}

// BandEnd returns the farthest distance that every table puts in the same band as this one.
func BandEnd(metres int) int {
	for _, end := range bands {
		if metres <= end {
			return end
		}
	}
	return math.MaxInt
}

// Farthest returns the end of the last band.
func (t *RangeTable) Farthest() int { return bands[len(t.DVs)-1] }

// A Quality is how well a weapon is made.
type Quality struct {
	pack.Named
	effect.Bundle
	Jams bool `json:"jams"`
	// Tiers is how many price tiers it moves the weapon.
	Tiers int `json:"tiers" range:"-10,10"`
}

// An Attachment goes in one of a ranged weapon's slots.
type Attachment struct {
	pack.Named
	effect.Bundle
	Price int `json:"price" range:"0,1000000"`
	Slots int `json:"slots" range:"0,20"`
	// Magazine is which of the weapon's capacities it selects.
	Magazine int `json:"magazine" range:"0,2"`
	// Weapon is a second weapon that it adds, and Skill the kind of weapon that it fits.
	Weapon string `json:"weapon"`
	Skill  string `json:"skill"`
}

// Ammunition is a type of round.
type Ammunition struct {
	pack.Named
	// Price is for ten rounds, or for one grenade or rocket.
	Price int `json:"price" range:"0,1000000"`
	// Fits lists forms and calibers.
	Fits []string `json:"fits"`
	// Ablates is how much more than usual it wears armor down.
	Ablates int `json:"ablates" range:"0,20"`
	// Shell is the dice that it does to everyone in a cone.
	Shell     int  `json:"shell" range:"0,20"`
	Expansive bool `json:"expansive"`
	Rubber    bool `json:"rubber"`
	Smart     bool `json:"smart"`
	Smoke     bool `json:"smoke"`
	// Gas is set if a grenade of it has to be breathed in.
	Gas bool `json:"gas"`
	// Ignites is the condition that follows when it gets through armor.
	Ignites string `json:"ignites"`
	// Hazard replaces the weapon's damage.
	Hazard string `json:"hazard"`
}

// For reports whether this type is made for a weapon.
func (a *Ammunition) For(w *Weapon) bool {
	return w.Caliber != "" && (slices.Contains(a.Fits, w.Form) || slices.Contains(a.Fits, w.Caliber))
}

// Armor is a kind of armor, sold for one location at a time unless it is a Suit.
type Armor struct {
	pack.Named
	SP      int  `json:"sp" range:"0,100"`
	Penalty int  `json:"penalty" range:"-10,0"`
	Price   int  `json:"price" range:"0,1000000"`
	Suit    bool `json:"suit"`

	Effects effect.List `json:"-"`
}

// A Material is what cover is made of.
type Material struct {
	pack.Named
	HP int `json:"hp" range:"0,1000"`
	// Hard cover is not harmed by a bare fist.
	Hard bool `json:"hard"`
}

// A Use is what happens when something is used, for an Action.
type Use struct {
	Condition string `json:"condition"`
	// Cooldown is a condition during which it cannot be used again.
	Cooldown string `json:"cooldown"`
	// Heals lists STATs whose sum is restored as HP.
	Heals      []StatName `json:"heals"`
	Detoxifies bool       `json:"detoxifies"`
}

// Gear is anything else that is carried. A Drug is used up, and is made by a Medtech.
type Gear struct {
	pack.Named
	Price   int  `json:"price" range:"0,1000000"`
	Fashion bool `json:"fashion"`
	Drug    bool `json:"drug"`
	Use     *Use `json:"use"`
}

// Cyberware is an implant.
type Cyberware struct {
	pack.Named
	effect.Bundle
	Price int `json:"price" range:"0,1000000"`
	// Loss is the Humanity that it costs at creation.
	Loss int `json:"loss" range:"0,100"`
	// Host is the implant or the part of the body that it goes in. It takes Slots there, and offers Holds.
	Host  string `json:"host"`
	Slots int    `json:"slots" range:"0,20"`
	Holds int    `json:"holds" range:"0,20"`
	// A Pair goes in two hosts, and costs and harms twice.
	Pair bool `json:"pair"`
	// Organic is set if it also fits an arm of flesh.
	Organic bool `json:"organic"`
	// Most is how many one body can have, and Stacks is set if their effects add up.
	Most   int  `json:"most" range:"0,100"`
	Stacks bool `json:"stacks"`
	// Of the implants with the same Excludes, a body can have one.
	Excludes string `json:"excludes"`
	// Needs is how many of each other implant must be there first.
	Needs     map[string]int `json:"needs" range:"0,100"`
	NeedsBody int            `json:"needs_body" range:"0,100"`
	Borg      bool           `json:"borg"`
	Fashion   bool           `json:"fashion"`
	// Chip is the level that it gives in the skill named in brackets after it.
	Chip   int    `json:"chip" range:"0,10"`
	SP     int    `json:"sp" range:"0,100"`
	Weapon string `json:"weapon"`
	Use    *Use   `json:"use"`
}

// Inert reports whether nothing about it is applied by the rules.
func (c *Cyberware) Inert() bool {
	return len(c.Effects)+c.Holds+c.Chip+c.SP == 0 && c.Weapon == "" && c.Use == nil
}

// Copies is how many are bought at once.
func (c *Cyberware) Copies() int {
	if c.Pair {
		return 2
	}
	return 1
}

// A Tier is a price category, which also sets the DV and time of a repair.
type Tier struct {
	pack.Named
	Price int `json:"price" range:"0,1000000"`
	DV    int `json:"dv" range:"0,100"`
	Hours int `json:"hours" range:"0,10000"`
}

// A Difficulty is a rung of the DV ladder.
type Difficulty struct {
	pack.Named
	DV int `json:"dv" range:"0,100"`
}

// A Therapy is a week's course that restores Humanity.
type Therapy struct {
	pack.Named
	Price int `json:"price" range:"0,1000000"`
	DV    int `json:"dv" range:"0,100"`
	Dice  int `json:"dice" range:"0,20"`
}
