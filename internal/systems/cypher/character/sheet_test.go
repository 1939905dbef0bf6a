package character_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

func compile(t *testing.T, text string) *character.Sheet {
	t.Helper()
	return character.Compile(catalog(t), read(t, text).Build)
}

// totals is the three Pools, the three wound tracks and the cypher limit.
func totals(s *character.Sheet) (totals [7]int) {
	for i := range 3 {
		totals[i], totals[3+i] = s.Pool(content.Stats[i], false).Total, s.Boxes(content.Severities[i], false).Total
	}
	totals[6] = s.CypherLimit(false).Total
	return totals
}

func TestEachTypeAddsToTheCoreCharacter(t *testing.T) {
	const everything, some = "light, medium and heavy weapons; light, medium and heavy armor", "light and medium weapons; light armor"
	for _, c := range []struct {
		kind            string
		totals          [7]int
		free, abilities string
	}{
		{`""`, [7]int{8, 8, 8, 3, 3, 3, 2}, "light weapons; no armor", ""},
		{"Barbarian", [7]int{11, 9, 8, 6, 4, 3, 2}, everything, "Frenzy, Wilderness Survival and Wounded Fury"},
		{"Monk", [7]int{10, 10, 8, 6, 4, 3, 2}, "light weapons; no armor", "Flurry, Nimble and No Need for Weapons"},
		{"Wizard", [7]int{9, 8, 11, 5, 4, 3, 2}, "light and medium weapons; no armor", "Lightning Bolt, Prepare Spell and Wizard's Cunning"},
		{"Android", [7]int{9, 9, 10, 5, 4, 3, 2}, everything, "Built to Hack, Flex Skill and Machine Not Flesh"},
		{"Scoundrel", [7]int{8, 10, 10, 5, 4, 3, 2}, some, "Desperate Defense, Fast Talk and Hand to Eye"},
		{"Tech", [7]int{8, 9, 11, 5, 4, 3, 3}, some, "Always Tinkering, Craft Device and Cypher Use"},
	} {
		s := compile(t, "{name: Pat, type: "+c.kind+"}")
		abilities := names.And(names.Of(s.Abilities, func(p *content.Power) string { return p.Name }))
		if totals(s) != c.totals || s.FreeUse() != c.free || abilities != c.abilities {
			t.Errorf("%s has %v, %s, %s; want %v", c.kind, totals(s), s.FreeUse(), abilities, c)
		}
	}
}

func TestEachDescriptorAddsTwoToAPoolAndTrainsASkill(t *testing.T) {
	for _, d := range catalog(t).Descriptors.All {
		for _, stat := range d.Pools {
			s := character.Compile(catalog(t), character.Build{Descriptor: d.Name, DescriptorPool: stat, DescriptorSkill: d.Skills[0]})
			if got := totals(s); got[stat.Index()] != 10 || got[0]+got[1]+got[2] != 26 || s.Training[d.Skills[0]] != 1 {
				t.Errorf("%s gives %v and %v", d.Name, got, s.Training)
			}
		}
	}
}

func TestAProfessionTrainsOneMoreSkill(t *testing.T) {
	if s := compile(t, ranger); s.Training["Outdoor Survival"] != 1 || len(s.Training) != 4 || s.Sentence() != "A Rugged park ranger" {
		t.Errorf("%s is trained in %v", s.Sentence(), s.Training)
	}
}

func TestAnAbilityTakenTwiceGainsNothing(t *testing.T) {
	text := strings.Replace(josie, "Brawler", "No Need for Weapons", 1)
	if got := compile(t, text).Effects.Total(content.Damage, effect.Situation{Tags: content.Unarmed}, 0); got != 2 {
		t.Errorf("unarmed attacks do %d more, want 2", got)
	}
	if got := read(t, text).Judge(catalog(t), character.Campaign{}).Texts(pack.Missing); len(got) != 1 || !strings.Contains(got[0], "had twice") {
		t.Errorf("the warnings are %q", got)
	}
}

func TestAPoolSaysWhereItCameFrom(t *testing.T) {
	if got, want := compile(t, josie).Pool(content.Speed, true).String(), "core 8 + your points 4 + Monk 2 + Fast 2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStartingEquipmentIsChosenWithinTheAllowanceOrTakenAsABundle(t *testing.T) {
	for _, c := range []struct {
		choices, has string
		left         character.Funds
		unpaid       int
	}{
		{"", "Clothing", character.Funds{0, 1}, 0},
		{"type: Monk, bundle: true", "Meditation mat", character.Funds{0, 1, 1}, 0},
		{"type: Scoundrel, bundle: true, equipment: [tent]", "Medium Blaster", character.Funds{}, 0},
		{"type: Scoundrel, bundle: true, weapons: [rifle]", "Rifle", character.Funds{0, 1}, 1},
		{"type: Barbarian, weapons: [dagger, greatsword], armor: chainmail", "Greatsword", character.Funds{0, 1}, 0},
		{"type: Monk, weapons: [bow], armor: chainmail", "Bow", character.Funds{0, 1}, 1},
	} {
		items, left, unpaid := read(t, "{name: Pat, "+c.choices+"}").Outfit(catalog(t))
		if !slices.Contains(items, c.has) || left != c.left || len(unpaid) != c.unpaid {
			t.Errorf("%s gives %v, with %v left and %v unpaid", c.choices, items, left, unpaid)
		}
	}
}
