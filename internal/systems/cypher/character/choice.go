package character

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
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

// An OptionChoice is one copy of an ability whose option is chosen in the build.
type OptionChoice struct {
	// Key is its key among a build's Choices.
	Key     string
	Ability *content.Power
}

// choiceKey is an ability's name, with a number for each copy after the first.
func choiceKey(ability string, nth int) string {
	if nth == 1 {
		return ability
	}
	return ability + " " + strconv.Itoa(nth)
}

// OptionChoices lists every copy of such an ability.
func (s *Sheet) OptionChoices() (choices []OptionChoice) {
	for _, ability := range s.Abilities {
		for nth := 1; ability.ChosenOnce() && nth <= s.Copies(ability.Name); nth++ {
			choices = append(choices, OptionChoice{choiceKey(ability.Name, nth), ability})
		}
	}
	return choices
}

// optionOf returns what a copy of an ability is for, or nil. One with no choice of its own follows the first.
func (s *Sheet) optionOf(ability *content.Power, nth int) *content.Option {
	if !ability.ChosenOnce() {
		return nil
	}
	return ability.Option(cmp.Or(s.Choices[choiceKey(ability.Name, nth)], s.Choices[ability.Name]))
}

// OptionsOf lists what has been chosen for the copies of an ability.
func (s *Sheet) OptionsOf(ability *content.Power) (options []*content.Option) {
	for nth := 1; nth <= s.Copies(ability.Name); nth++ {
		if option := s.optionOf(ability, nth); option != nil && !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	return options
}

// Choose sets the option under a key. The map is replaced, since copies of a build share it.
func (b *Build) Choose(key, option string) {
	choices := map[string]string{}
	maps.Copy(choices, b.Choices)
	choices[key] = option
	b.Choices = choices
	if option == "" {
		delete(choices, key)
	}
}

// Undecided lists the options that are still to be chosen.
func (s *Sheet) Undecided() []OptionChoice {
	return slices.DeleteFunc(s.OptionChoices(), func(choice OptionChoice) bool { return s.Choices[choice.Key] != "" })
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
	byCopy := splitByCopy(c, b.Choices)
	b.Choices = nil
	for _, nth := range slices.Sorted(maps.Keys(byCopy)) {
		written := pack.Rekey(&c.Abilities, byCopy[nth], pack.At("choices"), problems)
		for _, ability := range slices.Sorted(maps.Keys(written)) {
			key := choiceKey(ability, nth)
			options := c.Abilities.Must(ability).OptionNames()
			if i := names.Index(options, written[ability]); i >= 0 {
				b.Choose(key, options[i])
			} else {
				problems.Unknown(pack.At("choices", key), "option of "+ability, written[ability], options)
			}
		}
	}
}

var numberedKey = regexp.MustCompile(`^(.+) ([2-9]|[1-9][0-9]{1,2})$`)

// splitByCopy sorts written choices by the copy that they are for, each under its ability's name.
func splitByCopy(c *content.Catalog, choices map[string]string) map[int]map[string]string {
	byCopy := map[int]map[string]string{}
	for key, option := range choices {
		ability, nth := key, 1
		_, isAbility := c.Abilities.Get(key)
		if match := numberedKey.FindStringSubmatch(key); match != nil && !isAbility {
			ability = match[1]
			nth, _ = strconv.Atoi(match[2]) // the pattern allows only digits
		}
		if byCopy[nth] == nil {
			byCopy[nth] = map[string]string{}
		}
		byCopy[nth][ability] = option
	}
	return byCopy
}
