package character

import (
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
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

// Choose sets an ability's option. The map is replaced, since copies of a build share it.
func (b *Build) Choose(ability, option string) {
	choices := map[string]string{}
	maps.Copy(choices, b.Choices)
	choices[ability], b.Choices = option, choices
	if option == "" {
		delete(choices, ability)
	}
}

// Undecided lists the abilities whose option is still to be chosen.
func (s *Sheet) Undecided() []*content.Power {
	return slices.DeleteFunc(slices.Clone(s.Abilities), func(p *content.Power) bool { return !p.ChosenOnce() || s.Choices[p.Name] != "" })
}

func (b *Build) resolveChoices(c *content.Catalog, problems *pack.Problems) {
	spellSpecialty(c, &b.Practiced, content.Attacking, pack.At("practiced"), problems)
	for i := range b.Shifts {
		if shift := c.Shift(b.Shifts[i]); shift != nil {
			b.Shifts[i] = shift.Name
		} else {
			problems.Unknown(pack.At("shifts").Item(i), "power shift", b.Shifts[i], c.Shifts())
		}
	}
	written := pack.Rekey(&c.Abilities, b.Choices, pack.At("choices"), problems)
	b.Choices = nil
	for _, ability := range slices.Sorted(maps.Keys(written)) {
		options := c.Abilities.Must(ability).OptionNames()
		if i := names.Index(options, written[ability]); i >= 0 {
			b.Choose(ability, options[i])
		} else {
			problems.Unknown(pack.At("choices", ability), "option of "+ability, written[ability], options)
		}
	}
}
