package content

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
)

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
	// Family is freely used too, whatever its weight.
	Family Family `json:"family"`
	// Rank is a superhero's, from 1.
	Rank int `json:"rank" range:"0,10"`
	// FreeWeapons is how many it starts with.
	FreeWeapons int      `json:"free_weapons" range:"0,10"`
	Abilities   []string `json:"abilities"`
	// Kit is its suggested equipment, and Funds the money that comes with that.
	Kit   []string      `json:"bundle"`
	Funds map[Price]int `json:"funds" range:"0,100"`
}

// A Focus is the verb of a character's sentence.
type Focus struct {
	pack.Named
	// Genres lists those that suggest it.
	Genres []string `json:"genres"`
	Tier1  []string `json:"tier_1"`
	// Tree is its abilities of later tiers.
	Tree []Branch `json:"tree"`
	// Gear lists items, of which it starts with one.
	Gear []string `json:"gear"`
}

// GearIn lists the focus's gear that a genre sells. If that is none, the focus brings it all with it.
func (f *Focus) GearIn(c *Catalog, genre *Genre) []string {
	sold := slices.DeleteFunc(slices.Clone(f.Gear), func(name string) bool { return !genre.Sells(c.Items.Must(name)) })
	if len(sold) == 0 {
		return f.Gear
	}
	return sold
}

// A Branch is an ability's place in a focus. It takes all that it Needs, and one of those that it comes After.
type Branch struct {
	Tier    int      `json:"tier" range:"2,6"`
	Ability string   `json:"ability"`
	After   []string `json:"after"`
	Needs   []string `json:"needs"`
}

// Branches lists all of a focus's abilities, from tier 1.
func (f *Focus) Branches() []Branch {
	branches := make([]Branch, 0, len(f.Tier1)+len(f.Tree))
	for _, name := range f.Tier1 {
		branches = append(branches, Branch{Tier: 1, Ability: name})
	}
	return append(branches, f.Tree...)
}

// Branch finds an ability in a focus.
func (f *Focus) Branch(ability string) (Branch, bool) {
	if i := slices.IndexFunc(f.Tree, func(b Branch) bool { return b.Ability == ability }); i >= 0 {
		return f.Tree[i], true
	}
	return Branch{Tier: 1, Ability: ability}, slices.Contains(f.Tier1, ability)
}

// A Species is an optional part of a character, beside the sentence.
type Species struct {
	pack.Named
	effect.Bundle
	// Genres is empty if it is found in all of them.
	Genres []string `json:"genres"`
	// It is trained in all of Skills, and in one of SkillChoice.
	Skills           []string `json:"skills"`
	SkillChoice      []string `json:"skill_choice"`
	SecondDescriptor bool     `json:"second_descriptor"`
	// FocusAbility is set if it has a tier 1 ability of any focus.
	FocusAbility bool `json:"focus_ability"`
}

// LivesIn reports whether the species can be chosen in a genre, or before one is chosen.
func (s *Species) LivesIn(genre string) bool {
	return genre == "" || len(s.Genres) == 0 || slices.Contains(s.Genres, genre)
}

// An AbilityList is abilities that anyone in its genres can come by.
type AbilityList struct {
	Genres    []string `json:"genres"`
	Grade     Grade    `json:"grade"`
	Abilities []string `json:"abilities"`
}

// A Grade says when a genre ability can be had.
type Grade string

// The grades.
const (
	Origin   Grade = "origin"
	MidTier  Grade = "mid-tier"
	HighTier Grade = "high-tier"
)

// Choices lists the grades.
func (Grade) Choices() []string { return names.Strings([]Grade{Origin, MidTier, HighTier}) }

// GenreAbilities lists a genre's abilities of some grades, in order.
func (c *Catalog) GenreAbilities(genre string, grades ...Grade) (abilities []string) {
	for _, list := range c.AbilityLists {
		if slices.Contains(grades, list.Grade) && slices.Contains(list.Genres, genre) {
			abilities = append(abilities, list.Abilities...)
		}
	}
	slices.Sort(abilities)
	return slices.Compact(abilities)
}

// Tier1Abilities lists those of every focus, in order.
func (c *Catalog) Tier1Abilities() (abilities []string) {
	for _, focus := range c.Foci.All {
		abilities = append(abilities, focus.Tier1...)
	}
	slices.Sort(abilities)
	return slices.Compact(abilities)
}

// Shifts lists the power shifts.
func (c *Catalog) Shifts() (shifts []string) {
	for _, ability := range c.Abilities.All {
		if ability.Shift {
			shifts = append(shifts, ability.Name)
		}
	}
	return shifts
}

// Shift finds a power shift by any spelling, with or without the word "shift". It is nil if there is none.
func (c *Catalog) Shift(name string) *Power {
	if shift, ok := c.Abilities.Get(strings.TrimSuffix(strings.ToLower(name), "shift") + "shift"); ok && shift.Shift {
		return shift
	}
	return nil
}
