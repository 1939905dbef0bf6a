package character

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Sheet is a Build with all that follows from it. It is never changed, so copies of a fight share it.
type Sheet struct {
	Build
	// Base is the STATs before any effect.
	Base [content.StatCount]int
	// Effects come from roles, cyberware and traits.
	Effects effect.List
	MaxHP   int
	// MaxHumanity is as far as therapy can restore it.
	MaxHumanity int
	// Skin is the SP of implanted armor.
	Skin     int
	Implants []*content.Cyberware
	// Innate is the weapons that come with the body.
	Innate []Weapon

	levels map[string]int
}

const (
	nativeLevel   = 4
	quickFoesStat = 5
)

// Compile derives a sheet from a build whose names are resolved.
func Compile(c *content.Catalog, b Build) *Sheet {
	s := &Sheet{Build: b, levels: map[string]int{}, Innate: append(slices.Clip(b.BuiltIn), Weapon{Name: content.Brawling, Type: content.Brawling})}
	for stat := range content.StatCount {
		value, given := b.Stats[content.NameOf(stat)]
		if !given && b.CombatNumber > 0 {
			value = quickFoesStat
		}
		s.Base[stat] = value
	}
	maps.Copy(s.levels, b.Skills)
	if native := content.Join(content.Language, b.NativeLanguage); b.NativeLanguage != "" {
		s.levels[native] = max(s.levels[native], nativeLevel)
	}
	s.addRoles(c)
	s.addCyberware(c)
	for i := range b.Traits {
		s.Effects = append(s.Effects, b.Traits[i].Effects()...)
	}
	for _, skill := range s.Known() {
		if base, form := content.Split(skill); base == content.MartialArts && s.levels[skill] > 0 {
			s.Innate = append(s.Innate, Weapon{Name: cmp.Or(form, base), Type: base})
		}
	}
	s.MaxHP = s.HitPoints(false).Total
	return s
}

// Augmented returns a STAT with what roles, cyberware and traits do to it, but not armor or wounds.
func (s *Sheet) Augmented(stat content.Stat) int {
	return s.Effects.Total(stat, effect.Situation{}, s.Base[stat])
}

// HitPoints is the maximum: 10, and 5 for each point of the average of BODY and WILL, rounded up.
func (s *Sheet) HitPoints(explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	if s.Build.MaxHP > 0 {
		sum.Base("set at", s.Build.MaxHP)
		return sum
	}
	sum.Base("base", 10)
	sum.Base("BODY and WILL", 5*((s.Augmented(content.BODY)+s.Augmented(content.WILL)+1)/2))
	return sum
}

// Level returns the level bought in a skill, by its full name, and whether the sheet lists it.
func (s *Sheet) Level(skill string) (int, bool) {
	level, listed := s.levels[skill]
	return level, listed
}

// Known lists the skills that the sheet has, in order.
func (s *Sheet) Known() []string { return slices.Sorted(maps.Keys(s.levels)) }
