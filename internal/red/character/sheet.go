package character

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/red/content"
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

// HitPoints is the maximum: 10, and 5 for each point of the average of BODY and WILL, rounded up.
func (s *Sheet) HitPoints(explained bool) effect.Sum {
	sum := effect.NewSum(explained)
	if s.Build.MaxHP > 0 {
		sum.Base("set at", s.Build.MaxHP)
		return sum
	}
	body := s.Effects.Total(content.BODY, effect.Situation{}, s.Base[content.BODY])
	sum.Base("base", 10)
	sum.Base("BODY and WILL", 5*((body+s.Base[content.WILL]+1)/2))
	return sum
}

// Level returns the level bought in a skill, by its full name, and whether the sheet lists it.
func (s *Sheet) Level(skill string) (int, bool) {
	level, listed := s.levels[skill]
	return level, listed
}

// Known lists the skills that the sheet has, in order.
func (s *Sheet) Known() []string { return slices.Sorted(maps.Keys(s.levels)) }

// RankIn returns the rank in a role, or 0.
func (b *Build) RankIn(role string) int {
	if role == b.Role {
		return b.Rank
	}
	return b.OtherRoles[role]
}

// Roles lists the roles that have a rank.
func (b *Build) Roles(c *content.Catalog) []*content.Role {
	return slices.DeleteFunc(slices.Clone(c.Roles.All), func(r *content.Role) bool { return b.RankIn(r.Name) == 0 })
}

// SpecialtiesOpen lists what the roles' points can be spent on.
func (b *Build) SpecialtiesOpen(c *content.Catalog) []*content.Specialty {
	var open []*content.Specialty
	for _, role := range b.Roles(c) {
		open = append(open, role.Specialties...)
	}
	return open
}

// Perk returns what a role gives at its rank, or nil.
func (b *Build) Perk(role *content.Role) (reached *content.Perk) {
	for _, perk := range role.Perks {
		if perk.Rank <= b.RankIn(role.Name) {
			reached = perk
		}
	}
	return reached
}

func (s *Sheet) addRoles(c *content.Catalog) {
	for _, role := range s.Roles(c) {
		s.Effects = s.Effects.Times(s.RankIn(role.Name), role.Effects)
		for _, specialty := range role.Specialties {
			s.Effects = s.Effects.Times(s.Specialties[specialty.Name]/specialty.Cost, specialty.Effects)
		}
		if perk := s.Perk(role); perk != nil {
			s.Effects = append(s.Effects, perk.Effects...)
		}
	}
}

// A Profile is a Weapon with its kind, quality and attachments worked in.
type Profile struct {
	*content.Weapon
	// Capacity is the rounds in a full magazine, or a shield's HP.
	Capacity int
	Effects  effect.List
	Jams     bool
	// Concealable is the kind's, unless a larger magazine rules it out.
	Concealable bool
	// Mounted is the weapons that its attachments add.
	Mounted []Weapon
	// OwnSkill and Damage are those of a custom weapon.
	OwnSkill string
	Damage   int
}

// Compile derives the profile of a weapon whose names are resolved.
func (w *Weapon) Compile(c *content.Catalog) *Profile {
	p := &Profile{Weapon: c.Weapons.Must(w.Type)}
	magazine := 0
	for _, name := range w.Attachments {
		attachment := c.Attachments.Must(name)
		magazine, p.Effects = max(magazine, attachment.Magazine), append(p.Effects, attachment.Effects...)
		if attachment.Weapon != "" {
			p.Mounted = append(p.Mounted, Plain(c, attachment.Weapon))
		}
	}
	p.Concealable = p.Weapon.Concealable && magazine == 0
	if p.Capacity = p.Shield; len(p.Magazine) > 0 {
		p.Capacity = p.Magazine[min(magazine, len(p.Magazine)-1)]
	}
	if quality := c.Qualities.Must(w.Quality); quality != nil {
		p.Effects, p.Jams = append(p.Effects, quality.Effects...), quality.Jams
	}
	if w.Custom != nil {
		w.Custom.alter(c, p, w.Name)
	}
	return p
}

// Plain returns a standard weapon of a kind, with its usual rounds.
func Plain(c *content.Catalog, kind string) Weapon {
	w := Weapon{Name: kind, Type: kind}
	if rounds := c.RoundsFor(c.Weapons.Must(kind)); len(rounds) > 0 {
		w.Ammo = rounds[0].Name
	}
	return w
}
