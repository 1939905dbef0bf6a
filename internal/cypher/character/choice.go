package character

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
)

// A DescriptorChoice points to a descriptor in a build, and to what is chosen with it.
type DescriptorChoice struct {
	// Key is its key in a file.
	Key         string
	Name, Skill *string
	Pool        *content.Stat
}

// Descriptors returns the build's descriptor, and the second if its species has one.
func (b *Build) Descriptors(c *content.Catalog) []DescriptorChoice {
	choices := []DescriptorChoice{{"descriptor", &b.Descriptor, &b.DescriptorSkill, &b.DescriptorPool}}
	if species := c.Species.Must(b.Species); species != nil && species.SecondDescriptor {
		choices = append(choices, DescriptorChoice{"second_descriptor", &b.SecondDescriptor, &b.SecondDescriptorSkill, &b.SecondDescriptorPool})
	}
	return choices
}

// PoolOf returns the Pool that a descriptor adds to, or "" while that is still to be chosen.
func (choice DescriptorChoice) PoolOf(d *content.Descriptor) content.Stat {
	if len(d.Pools) == 1 {
		return d.Pools[0]
	}
	return *choice.Pool
}

// A FocusChoice points to a focus in a build, and to what is chosen with it.
type FocusChoice struct {
	// Key is its key in a file.
	Key        string
	Name, Gear *string
	Abilities  *[]string
}

// Foci returns the build's focus, and the second if its type has one.
func (b *Build) Foci(c *content.Catalog) []FocusChoice {
	choices := []FocusChoice{{"focus", &b.Focus, &b.FocusGear, &b.FocusAbilities}}
	givesSecond := func(name string) bool { return c.Abilities.Must(name).SecondFocus }
	if kind := c.Types.Must(b.Type); kind != nil && slices.ContainsFunc(kind.Abilities, givesSecond) {
		choices = append(choices, FocusChoice{"second_focus", &b.SecondFocus, &b.SecondFocusGear, &b.SecondFocusAbilities})
	}
	return choices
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
