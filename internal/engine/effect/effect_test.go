package effect_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/files/pack"
)

const melee, hurt effect.Tags = 1, 2

func compile(t *testing.T, text string) (effect.List, error) {
	t.Helper()
	root, err := pack.Parse("pack.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var specs []effect.Spec
	if err := pack.Decode(root, &specs); err != nil {
		t.Fatal(err)
	}
	words := effect.Vocabulary{
		Targets: map[string]effect.Target{"check": 0, "move": 1},
		Tags:    map[string]effect.Tags{"melee": melee, "hurt": hurt},
		Skill:   func(name string, _ pack.Path, _ *pack.Problems) string { return name },
	}
	var problems pack.Problems
	list := words.Compile(specs, "gear", nil, &problems)
	return list, root.Locate(problems)
}

func TestEffectsGiveANumberAndItsExplanation(t *testing.T) {
	for _, c := range []struct {
		rule, specs string
		situation   effect.Situation
		total       int
		explained   string
	}{
		{"another target is left alone", "{target: move, add: 2}", effect.Situation{}, 5, "base 5"},
		{"when must hold", "{target: check, add: 2, when: [melee, hurt]}", effect.Situation{Tags: melee}, 5, "base 5"},
		{"unless must not", "{target: check, add: 2, unless: hurt}", effect.Situation{Tags: hurt}, 5, "base 5"},
		{"a skill must match", "{target: check, add: -2, skills: [a, b]}", effect.Situation{Skill: "b"}, 3, "base 5 − gear 2"},
		{
			"the strongest cap is the lowest",
			"[{target: check, at_most: 4, group: g}, {target: check, at_most: 2, group: g}]", effect.Situation{}, 2, "base 5 − gear 3",
		},
		{
			"the strongest of a group counts, once",
			"[{target: check, add: -2, group: g}, {target: check, add: -4, group: g}, {target: check, add: -4, group: g}]",
			effect.Situation{}, 1, "base 5 − gear 4",
		},
		{
			"floors come first and caps last",
			"[{target: check, at_most: 9}, {target: check, add: 3}, {target: check, at_least: 7}]",
			effect.Situation{}, 9, "base 5 + gear 2 + gear 3 − gear 1",
		},
	} {
		list, err := compile(t, c.specs)
		sum := effect.NewSum(true)
		sum.Base("base", 5)
		list.Apply(0, c.situation, &sum)
		if err != nil || sum.Total != c.total || sum.String() != c.explained || list.Total(0, c.situation, 5) != c.total {
			t.Errorf("%s: %s = %d (%v), want %s = %d", c.rule, sum, sum.Total, err, c.explained, c.total)
		}
	}
}

func TestWordsOutsideTheVocabularyAreRefused(t *testing.T) {
	_, err := compile(t, "- {target: chek, add: 1}\n- {target: move, when: mele}")
	for _, want := range []string{`pack.yaml:1:12: no effect target called "chek"`, `2:24: no situation called "mele"`, "exactly one of"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
