package character_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

const (
	josie = `{name: Josie, genre: dungeon fantasy, points: {might: 2, speed: 4}, skills: [athletics, healing, intimidation],
  inability: persuasion, type: Monk, edge: speed, descriptor: Fast, descriptor_skill: initiative,
  focus: Fights Unarmed, focus_abilities: [Brawler, Resilience], cyphers: [retaliation, perfect moment]}`
	ranger = `{name: Ranger, genre: real world, points: {might: 3, speed: 3}, skills: [navigation, perception],
  descriptor: Rugged, descriptor_skill: animal care, profession: park ranger, profession_skill: outdoor survival}`
)

func catalog(t *testing.T) *content.Catalog {
	t.Helper()
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func parse(t *testing.T, text string) (*character.File, error) {
	t.Helper()
	node, err := pack.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return character.Read(catalog(t), node)
}

func read(t *testing.T, text string) *character.File {
	t.Helper()
	file, err := parse(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAFinishedCharacterHasNothingWrong(t *testing.T) {
	for _, text := range []string{josie, ranger} {
		if problems := read(t, text).Judge(catalog(t), character.Campaign{}); len(problems) > 0 {
			t.Errorf("%s\nhas problems: %v", text, problems)
		}
	}
}

func TestABuildThatBreaksARuleIsIllegal(t *testing.T) {
	for _, c := range []struct{ rule, file, old, with, want string }{
		{"there are six points", josie, "speed: 4", "speed: 5", "1 Pool point too many"},
		{"a Pool starts at eight", josie, "speed: 4", "speed: 5, intellect: -1", "Intellect starts at 8"},
		{"a third skill costs an inability", josie, "inability: persuasion,", "", "a third skill costs"},
		{"there is no fourth skill", josie, "healing,", "healing, riding,", "there are 4 skills"},
		{"an inability is meaningful", josie, "persuasion", "farming", "matters too little"},
		{"an inability is not also a skill", josie, "persuasion", "healing", "both a skill and the inability"},
		{"skills come from the genre", josie, "healing", "hacking", "not a skill of Dungeon Fantasy"},
		{"so does a similar skill", josie, "Fast, descriptor_skill: initiative", "Bookish, descriptor_skill: physics", "not a skill of Dungeon Fantasy"},
		{"combat skills take tier 2", josie, "healing", "attacking", "a combat skill"},
		{"specializing takes tier 2", josie, "healing", "initiative", "taken twice"},
		{"a descriptor trains its own skills", josie, "initiative", "stealth", "not Stealth"},
		{"a type belongs to its genre", josie, "Monk", "Android", "belongs to Space Opera"},
		{"a focus suits the genre", josie, "Fights Unarmed", "Talks to Machines", "not allowed"},
		{"abilities come from the focus", josie, "Brawler", "Push", "not a tier 1 ability"},
		{"a focus gives two abilities", josie, "Brawler", "Brawler, Body as a Tool", "keep two"},
		{"the cypher limit is two", josie, "retaliation", "retaliation, amazing effort", "the limit is 2"},
		{"a character starts at tier 1", josie, "edge:", "tier: 2, edge:", "tier 1 and Effort 1"},
		{"a character starts with Effort 1", josie, "edge:", "effort: 2, edge:", "tier 1 and Effort 1"},
		{"equipment is paid for", josie, "edge:", "weapons: [greatsword], edge:", "no money left for Greatsword"},
		{"a species belongs to its genre", josie, "edge:", "species: Cyborg, edge:", "choose a species of"},
		{"only a Human has two descriptors", josie, "edge:", "second_descriptor: Kind, edge:", "only one descriptor"},
		{"only a superhero has an origin", josie, "edge:", "origin: Shrink, edge:", "only a superhero"},
		{"gear comes from the focus", josie, "edge:", "focus_gear: bow, edge:", "does not start with"},
		{"advances are judged in order", josie, "edge:", "advances: [{kind: effort}, {kind: effort}], edge:", "advance 2: Effort"},
		{"a genre character has no profession", josie, "edge:", "profession: cook, edge:", "for the real world"},
		{"a real person has no type", ranger, "profession:", "type: Monk, profession:", "has no type"},
		{"a real person has no focus", ranger, "profession:", "focus: Fights Dirty, profession:", "has no focus"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			got := read(t, strings.Replace(c.file, c.old, c.with, 1)).Judge(catalog(t), character.Campaign{}).Texts(pack.Illegal)
			if !strings.Contains(strings.Join(got, "\n"), c.want) {
				t.Errorf("the faults are %q, want %q", got, c.want)
			}
		})
	}
}

func TestAChoiceLeftOutIsOnlyMissing(t *testing.T) {
	for text, wanted := range map[string][]string{
		"{name: Pat}":                             {"no genre", "6 Pool points", "2 skills", "no descriptor", "no type", "no focus"},
		"{name: Pat, genre: real world}":          {"no profession", "profession's skill"},
		"{name: Pat, type: Android}":              {"10 Pool points", "type's Edge", "extra Edge"},
		"{name: Pat, descriptor: Gloomy}":         {"adds to speed or might", "trains History or Recognizing Motive"},
		"{name: Pat, focus: Masters Telekinesis}": {"2 of the focus's two"},
	} {
		problems := read(t, text).Judge(catalog(t), character.Campaign{})
		for _, want := range wanted {
			if !strings.Contains(strings.Join(problems.Texts(pack.Missing), "\n"), want) || len(problems.Texts(pack.Illegal)) > 0 {
				t.Errorf("%s has %v, want %q missing and nothing illegal", text, problems, want)
			}
		}
	}
}

func TestLeavingOutTheGenreIsNoWayRoundTheGMs(t *testing.T) {
	got := read(t, "{name: Pat, type: Monk}").Judge(catalog(t), character.Campaign{Genre: "Space Opera"}).Texts(pack.Illegal)
	if len(got) != 1 || !strings.Contains(got[0], "choose a type of Space Opera") {
		t.Errorf("the faults are %q, want only the type", got)
	}
}

func TestAnImpossibleFileIsRefusedAtItsPlace(t *testing.T) {
	for field, want := range map[string]string{
		"skills: [athletcs]": "Athletics", "pools: {might: 9}": "might", "wounds: {major: 4}": "major",
		"xp: -1": "XP", "bonuses: {brawler: 99}": "bonus", "armor: mace": "armor", "advances: [{kind: edge}]": "needs its edge",
	} {
		if _, err := parse(t, "name: Pat\n"+field); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "test.yaml:2:") {
			t.Errorf("%s gave %v, want %q on line 2", field, err, want)
		}
	}
}
