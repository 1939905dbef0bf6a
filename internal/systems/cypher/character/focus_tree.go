package character

import (
	"errors"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Locked returns why no focus's tree leads to an ability yet, or nil.
func (s *Sheet) Locked(ability string) error {
	err := errors.New("there is no focus to take an ability from")
	for i, focus := range s.Trees() {
		if _, found := focus.Branch(ability); err != nil && (found || i == 0) {
			err = s.lockedIn(focus, ability)
		}
	}
	return err
}

func (s *Sheet) lockedIn(focus *content.Focus, ability string) error {
	has := func(name string) bool { return s.Copies(name) > 0 }
	branch, found := focus.Branch(ability)
	lacking := slices.DeleteFunc(slices.Clone(branch.Needs), has)
	switch {
	case !found:
		return fmt.Errorf("%s is not an ability of %s", ability, focus.Name)
	case s.Tier < branch.Tier:
		return fmt.Errorf("%s takes tier %d", ability, branch.Tier)
	case has(ability):
		return nil
	case len(lacking) > 0:
		return fmt.Errorf("%s needs %s", ability, names.And(lacking))
	case len(branch.After) > 0 && !slices.ContainsFunc(branch.After, has):
		return fmt.Errorf("%s comes after %s", ability, names.Or(branch.After))
	}
	return nil
}

// Trees lists the foci that have been chosen.
func (s *Sheet) Trees() (foci []*content.Focus) {
	for _, choice := range s.Foci(s.catalog) {
		if focus := s.catalog.Foci.Must(*choice.Name); focus != nil {
			foci = append(foci, focus)
		}
	}
	return foci
}

// TreeAbilities lists the abilities of those foci, each once.
func (s *Sheet) TreeAbilities() (abilities []string) {
	for _, focus := range s.Trees() {
		for _, branch := range focus.Branches() {
			if !slices.Contains(abilities, branch.Ability) {
				abilities = append(abilities, branch.Ability)
			}
		}
	}
	return abilities
}

// CanPickFree refuses a free pick from one of two foci that has had its share, which is one for each tier.
func (s *Sheet) CanPickFree(ability string) error {
	focus := s.onlyTreeOf(ability)
	if len(s.Trees()) < 2 || focus == nil {
		return nil
	}
	picked, fromFocus := 0, 0
	for _, a := range s.taken {
		if a.Free && a.Kind == FocusAbility {
			picked++
			if s.onlyTreeOf(a.Ability) == focus {
				fromFocus++
			}
		}
	}
	if share := (picked + s.Owed(FocusAbility)) / len(s.Trees()); fromFocus < share {
		return nil
	}
	return unlessAllowed(fmt.Errorf("%s has had its free pick for this tier, and this one is for the other focus", focus.Name))
}

// onlyTreeOf returns the focus that has an ability, or nil unless exactly one does.
func (s *Sheet) onlyTreeOf(ability string) *content.Focus {
	having := slices.DeleteFunc(s.Trees(), func(focus *content.Focus) bool {
		_, found := focus.Branch(ability)
		return !found
	})
	if len(having) != 1 {
		return nil
	}
	return having[0]
}
