package character

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// A Specialty is one kind of attacking or of defending.
type Specialty struct{ Skill, Kind string }

func (s Specialty) String() string {
	if s.Kind == "" {
		return s.Skill
	}
	return s.Skill + " (" + s.Kind + ")"
}

// Kinds lists the specialties that a skill can be advanced in, or none if it is learned whole.
func (s *Sheet) Kinds(skill string) []string {
	kinds := content.Specialties(skill)
	for _, name := range s.held {
		if skill == content.Attacking && s.Ability(name).Attack != nil && !slices.Contains(kinds, name) {
			kinds = append(kinds, name)
		}
	}
	return kinds
}

// Practicable lists the kinds of weapon that a real-world character can trade a skill for.
func Practicable() []string {
	return slices.DeleteFunc(content.Specialties(content.Attacking), func(kind string) bool {
		return !strings.HasPrefix(kind, string(content.Medium)) && !strings.HasPrefix(kind, string(content.Heavy))
	})
}

// TrainsWeapon reports whether an ability gives training in a kind of weapon of the player's choice.
func (s *Sheet) TrainsWeapon() bool {
	return slices.ContainsFunc(s.held, func(name string) bool { return s.Ability(name).TrainsWeapon })
}

func (s *Sheet) opensExpertise(skill string) bool {
	return slices.ContainsFunc(s.held, func(name string) bool {
		ability := s.Ability(name)
		trains := func(option *content.Option) bool { return slices.Contains(option.Trains, skill) }
		return ability.Expertise && (slices.Contains(ability.Trains, skill) || slices.ContainsFunc(s.OptionsOf(ability), trains))
	})
}

func (s *Sheet) canTrain(a Advance) error {
	const specialized, expert = 2, 3
	specialty := Specialty{a.Skill, a.Specialty}
	kinds := s.Kinds(a.Skill)
	genre := s.catalog.Genres.Must(s.Genre)
	steps := s.Training[a.Skill] + s.Specialties[specialty] + 1
	favored := s.TrainsWeapon() && specialty == Specialty{content.Attacking, s.WeaponTraining}
	gate := steps
	if steps == expert {
		gate = content.TopTier
	} else if skill := s.catalog.Skills.Must(a.Skill); skill != nil && skill.Combat && !favored {
		gate *= 2
	}
	switch {
	case len(kinds) == 0 && a.Specialty != "":
		return errors.New(a.Skill + " is learned whole; leave out the specialty")
	case len(kinds) > 0 && !slices.Contains(kinds, a.Specialty):
		return fmt.Errorf("%s is learned one kind at a time; add %s", a.Skill, names.Or(kinds))
	case steps > expert:
		return fmt.Errorf("%s can go no higher than expert; choose another", specialty)
	case a.Anyway:
		return nil
	case steps > specialized && !favored && !s.opensExpertise(a.Skill):
		return unlessAllowed(fmt.Errorf("becoming expert in %s takes an ability that allows it", specialty))
	case s.Tier < gate:
		return unlessAllowed(fmt.Errorf("being %s in %s takes tier %d", Rank(steps), specialty, gate))
	case genre != nil && !genre.Offers(a.Skill) && s.Training[a.Skill] == 0:
		return unlessAllowed(fmt.Errorf("%s is not a skill of %s", a.Skill, s.Genre))
	}
	return nil
}

// spellSpecialty respells a kind of a skill, or the name of an ability that stands for one.
func spellSpecialty(c *content.Catalog, kind *string, skill string, at pack.Path, problems *pack.Problems) {
	kinds := content.Specialties(skill)
	if i := names.Index(kinds, *kind); i >= 0 {
		*kind = kinds[i]
	} else if ability, ok := c.Abilities.Get(*kind); ok {
		*kind = ability.Name
	} else if *kind != "" {
		problems.Unknown(at, "specialty", *kind, kinds)
	}
}

// Rank names a number of steps of training.
func Rank(steps int) string { return string(ratings[min(max(steps+1, 0), len(ratings)-1)]) }

// A Rating is a Rank as a file writes it.
type Rating string

var ratings = [...]Rating{"inability", "practiced", "trained", "specialized", "expert"}

// Choices lists the ratings.
func (Rating) Choices() []string { return names.Strings(ratings[:]) }

// Steps returns those by which it eases.
func (r Rating) Steps() int { return slices.Index(ratings[:], r) - 1 }

// SpecialtyNamed finds a kind of attacking or defending by any spelling of its String.
func SpecialtyNamed(name string) (Specialty, bool) {
	specialty, found := specialties[names.Key(name)]
	return specialty, found
}

var specialties = func() map[string]Specialty {
	all := map[string]Specialty{}
	for _, skill := range []string{content.Attacking, content.Defending} {
		for _, kind := range content.Specialties(skill) {
			all[names.Key(skill+kind)] = Specialty{skill, kind}
		}
	}
	return all
}()
