// Package character is a Cyberpunk RED character: its file, what follows from that, and the rules of creation.
package character

import (
	"strconv"

	"github.com/referee-rpg/referee/internal/red/content"
)

// A File is a character as people write it: choices, possessions and current condition.
type File struct {
	System string `json:"system,omitempty"`
	Name   string `json:"name"`
	Build
	Weapons []Weapon `json:"weapons,omitempty"`
	Belongings
	State
}

// A Build is the choices that make a character. Its maps and lists are replaced, never changed in place.
type Build struct {
	// Role is the newest role, and Rank its rank.
	Role        string         `json:"role,omitempty"`
	Rank        int            `json:"rank,omitempty"`
	OtherRoles  map[string]int `json:"other_roles,omitempty"`
	Specialties map[string]int `json:"specialties,omitempty"`
	Drugs       []string       `json:"drugs,omitempty"`

	Stats          map[content.StatName]int `json:"stats,omitempty"`
	Skills         map[string]int           `json:"skills,omitempty"`
	NativeLanguage string                   `json:"native_language,omitempty"`
	Cyberware      []string                 `json:"cyberware,omitempty"`

	// These hold what no pack has. OwnSkills gives the STAT of each such skill; its level is in Skills.
	OwnSkills map[string]content.StatName `json:"own_skills,omitempty"`
	Traits    []Trait                     `json:"traits,omitempty"`
	BuiltIn   []Weapon                    `json:"built_in,omitempty"`
	// DeathSave replaces BODY in Death Saves, and Threshold half of the HP as the wound threshold.
	DeathSave      int `json:"death_save,omitempty"`
	Threshold      int `json:"seriously_wounded,omitempty"`
	MaxHumanityMod int `json:"max_humanity_mod,omitempty"`

	// CombatNumber makes a quick foe: it stands for STAT + Skill in every skill that is not listed.
	CombatNumber int    `json:"combat_number,omitempty"`
	MaxHP        int    `json:"max_hp,omitempty"`
	Reputation   int    `json:"reputation,omitempty"`
	Dodge        Dodge  `json:"dodge,omitempty"`
	Notes        string `json:"notes,omitempty"`
	// A Veteran has earned or bought something in play, so the budgets of creation no longer apply.
	Veteran bool `json:"veteran,omitempty"`
}

// Dodge is a character's standing answer to the optional choices of a defender.
type Dodge string

// The standing answers. Leaving it out means Never.
const (
	Always Dodge = "always"
	Never  Dodge = "never"
	Ask    Dodge = "ask"
)

// Choices lists the standing answers.
func (Dodge) Choices() []string { return []string{string(Always), string(Never), string(Ask)} }

// A Weapon is one weapon that a character owns.
type Weapon struct {
	// Name is what lines call it. It is its Type unless the file says otherwise.
	Name        string   `json:"name,omitempty"`
	Type        string   `json:"type,omitempty"`
	Quality     string   `json:"quality,omitempty"`
	Attachments []string `json:"attachments,omitempty"`
	Hands       int      `json:"hands,omitempty"`
	// Ammo is the type of round in it, and Spent how many of a full magazine are gone, or how much of a shield.
	Ammo   string  `json:"ammo,omitempty"`
	Spent  int     `json:"spent,omitempty"`
	Jammed bool    `json:"jammed,omitempty"`
	Custom *Custom `json:"custom,omitempty"`
}

// Expand reads a weapon that is written as its type alone.
func (w *Weapon) Expand(text string) { w.Type = text }

// Belongings is what a character has besides weapons.
type Belongings struct {
	Armor Worn `json:"armor,omitzero"`
	// Ammo is the spare rounds. With none listed, they are unlimited.
	Ammo []Stock `json:"ammo,omitempty"`
	Gear []Item  `json:"gear,omitempty"`
}

// Worn is the armor on both locations.
type Worn struct {
	Head Piece `json:"head,omitzero"`
	Body Piece `json:"body,omitzero"`
}

// Expand reads one armor for both locations.
func (w *Worn) Expand(text string) {
	w.Head.Expand(text)
	w.Body.Expand(text)
}

// A Location is where a hit lands.
type Location string

// The locations.
const (
	Body Location = "body"
	Head Location = "head"
)

// Choices lists the locations.
func (Location) Choices() []string { return []string{string(Head), string(Body)} }

// Locations lists both.
var Locations = [...]Location{Head, Body}

// At returns the armor on a location.
func (w *Worn) At(l Location) *Piece {
	if l == Head {
		return &w.Head
	}
	return &w.Body
}

// A Piece is the armor on one location. With an SP of its own, it needs no Name, or none from a pack.
type Piece struct {
	Name    string `json:"name,omitempty"`
	SP      int    `json:"sp,omitempty"`
	Ablated int    `json:"ablated,omitempty"`
	// Penalty replaces the one in the pack.
	Penalty *int `json:"penalty,omitempty"`
}

// Expand reads a piece that is written as a name or a number.
func (p *Piece) Expand(text string) {
	if sp, err := strconv.Atoi(text); err == nil {
		p.SP = sp
	} else if text != "none" {
		p.Name = text
	}
}

// Left returns the SP that it has now.
func (p *Piece) Left() int { return p.SP - p.Ablated }

// Ablate wears it down, but not below nothing.
func (p *Piece) Ablate(by int) { p.Ablated = min(p.SP, p.Ablated+by) }

// A Stock is the spare rounds of one caliber and type.
type Stock struct {
	For   string `json:"for"`
	Type  string `json:"type,omitempty"`
	Count int    `json:"count"`
}

// An Item is any other possession. It need not be in a pack.
type Item struct {
	Name  string `json:"name"`
	Count int    `json:"count,omitempty"`
	Text  string `json:"text,omitempty"`
}

// Expand reads an item that is written as its name alone.
func (i *Item) Expand(text string) { i.Name = text }
