package character

import (
	"maps"
	"slices"
	"strings"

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

// ShiftsOfAKind is the most that a superhero can have of one power shift.
const ShiftsOfAKind = 3

// ShiftsDue returns how many power shifts the build's type has.
func (b *Build) ShiftsDue(c *content.Catalog) int {
	if kind := c.Types.Must(b.Type); kind != nil && kind.Rank > 0 {
		return kind.Rank + 1
	}
	return 0
}

// Choose sets an ability's option. The map is replaced, since copies of a build share it.
func (b *Build) Choose(ability, option string) {
	choices := map[string]string{}
	maps.Copy(choices, b.Choices)
	if choices[ability], b.Choices = option, choices; option == "" {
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
		if shift, ok := c.Abilities.Get(strings.TrimSuffix(strings.ToLower(b.Shifts[i]), "shift") + "shift"); ok && shift.Shift {
			b.Shifts[i] = shift.Name
		} else {
			problems.Add(pack.Broken, pack.At("shifts").Item(i), "%s", names.Unknown("power shift", b.Shifts[i], c.Shifts()))
		}
	}
	written := pack.Rekey(&c.Abilities, b.Choices, pack.At("choices"), problems)
	b.Choices = nil
	for _, ability := range slices.Sorted(maps.Keys(written)) {
		options := c.Abilities.Must(ability).OptionNames()
		if i := names.Index(options, written[ability]); i >= 0 {
			b.Choose(ability, options[i])
		} else {
			problems.Add(pack.Broken, pack.At("choices", ability), "%s", names.Unknown("option of "+ability, written[ability], options))
		}
	}
}
