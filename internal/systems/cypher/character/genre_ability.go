package character

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

func (s *Sheet) offGenreList(a Advance) error {
	in := func(grade content.Grade) bool {
		return slices.Contains(s.catalog.GenreAbilities(s.Genre, grade), a.Ability)
	}
	switch {
	case s.Tier < midTier:
		return fmt.Errorf("a genre ability takes tier %d", midTier)
	case in(content.MidTier):
		return nil
	case !in(content.HighTier):
		return fmt.Errorf("%s is not on this genre's lists", a.Ability)
	case s.Tier < content.TopTier:
		return fmt.Errorf("%s takes tier %d", a.Ability, content.TopTier)
	case a.Replacing != "", a.Free && s.Owed(GenreAbility) == s.Tier/midTier:
		return fmt.Errorf("%s is high-tier, and this pick is from the mid-tier list", a.Ability)
	}
	return nil
}

// Replaceable lists the genre abilities that could now be given up for another: at tier 6, one of the mid-tier ones.
func (s *Sheet) Replaceable() (abilities []string) {
	if s.Tier < content.TopTier || slices.ContainsFunc(s.taken, func(a Advance) bool { return a.Replacing != "" }) {
		return nil
	}
	mid := s.catalog.GenreAbilities(s.Genre, content.MidTier)
	for _, a := range s.taken {
		if a.Kind == GenreAbility && slices.Contains(mid, a.Ability) && !slices.Contains(abilities, a.Ability) {
			abilities = append(abilities, a.Ability)
		}
	}
	return abilities
}

func (s *Sheet) canReplace(ability string) error {
	if !slices.Contains(s.Replaceable(), ability) {
		return fmt.Errorf("%s cannot be replaced; that is for one mid-tier genre ability, once, from tier %d", ability, content.TopTier)
	}
	return nil
}
