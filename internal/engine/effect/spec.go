package effect

import (
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// A Spec is an effect as a pack writes it: {target: check, add: -2, when: melee}.
type Spec struct {
	Target  string   `json:"target"`
	Add     *int     `json:"add,omitempty"`
	AtLeast *int     `json:"at_least,omitempty"`
	AtMost  *int     `json:"at_most,omitempty"`
	Set     *int     `json:"set,omitempty"`
	When    []string `json:"when,omitempty"`
	Unless  []string `json:"unless,omitempty"`
	Skills  []string `json:"skills,omitempty"`
	Group   string   `json:"group,omitempty"`
}

// A Bundle is the effects of one entry of a pack.
type Bundle struct {
	Specs []Spec `json:"effects"`
	// Reminder is the part of it that the table must apply, because no effect can express it.
	Reminder string `json:"reminder"`
	Effects  List   `json:"-"`
}

// Compile fills in Effects, for the entry at a path.
func (b *Bundle) Compile(v Vocabulary, source string, at pack.Path, problems *pack.Problems) {
	b.Effects = v.Compile(b.Specs, source, at.Key("effects"), problems)
}

// A Vocabulary is the closed list of words that one game's effects may use.
type Vocabulary struct {
	Targets map[string]Target
	Tags    map[string]Tags
	// Skill returns a skill's own name, or records that there is no such skill.
	Skill func(name string, at pack.Path, problems *pack.Problems) string
}

// Words lists what a Spec's keys may hold, for a schema.
func (v Vocabulary) Words() pack.Words {
	facts := slices.Sorted(maps.Keys(v.Tags))
	return pack.Words{"Spec.target": slices.Sorted(maps.Keys(v.Targets)), "Spec.when": facts, "Spec.unless": facts}
}

// Compile turns specs into effects that name their source.
func (v Vocabulary) Compile(specs []Spec, source string, at pack.Path, problems *pack.Problems) List {
	var list List
	for i, spec := range specs {
		at := at.Item(i)
		e := Effect{
			Target: word(v.Targets, "effect target", spec.Target, at.Key("target"), problems),
			When:   v.Facts(spec.When, at.Key("when"), problems),
			Unless: v.Facts(spec.Unless, at.Key("unless"), problems),
			Group:  spec.Group,
			Source: source,
		}
		given := 0
		for op, amount := range [...]*int{AtLeast: spec.AtLeast, Add: spec.Add, AtMost: spec.AtMost, Set: spec.Set} {
			if amount != nil {
				e.Op = Op(op)
				e.Amount = *amount
				given++
			}
		}
		if given != 1 {
			problems.Add(pack.Broken, at, "an effect needs exactly one of add, at_least, at_most and set")
		}
		if len(spec.Skills) == 0 {
			list = append(list, e)
		}
		for j, skill := range spec.Skills {
			e.Skill = v.Skill(skill, at.Key("skills").Item(j), problems)
			list = append(list, e)
		}
	}
	return list
}

// Facts turns words into the tags that they name.
func (v Vocabulary) Facts(words []string, at pack.Path, problems *pack.Problems) Tags {
	var tags Tags
	for i, text := range words {
		tags |= word(v.Tags, "situation", text, at.Item(i), problems)
	}
	return tags
}

func word[T any](words map[string]T, kind, text string, at pack.Path, problems *pack.Problems) T {
	value, ok := words[text]
	if ok {
		return value
	}
	known := slices.Sorted(maps.Keys(words))
	if i := names.Index(known, text); i >= 0 {
		return words[known[i]]
	}
	problems.Unknown(at, kind, text, known)
	return value
}
