package content_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

func builtIn(t *testing.T) *content.Catalog {
	t.Helper()
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryPowerIsEnforcedOrMarkedAsAReminder(t *testing.T) {
	c := builtIn(t)
	for _, p := range slices.Concat(c.Abilities.All, c.Cyphers.All) {
		harmless := p.Attack != nil && p.Attack.Damage == 0 && p.OnHit == nil && p.Grants == nil
		if (!p.Enforced() || harmless) && p.Reminder == "" {
			t.Errorf("%s does nothing, and does not say so", p.Name)
		}
	}
}

func TestTheSkillsThatTheRulesUseAreThere(t *testing.T) {
	for _, skill := range []string{content.Initiative, content.Attacking, content.Defending, content.Healing, content.Engineering} {
		if builtIn(t).Skills.Must(skill) == nil {
			t.Errorf("there is no %s", skill)
		}
	}
}

func TestEachFocusOffersItsTierOneAbilities(t *testing.T) {
	for focus, want := range map[string]string{
		"Employs Magnetism":   "Craft Metal, Move Metal and Sense Metal",
		"Fights Dirty":        "Dirty Trick, Go for the Eyes and Scratching and Kicking",
		"Fights Unarmed":      "Body as a Tool, Brawler, No Need for Weapons and Resilience",
		"Masters Telekinesis": "Push, Steady Hand and Telekinesis",
		"Rides the Lightning": "Control Electric Device, Lightning Hand and Thunder Crash",
		"Talks to Machines":   "Charm Machine, Control Electric Device and Friend to Intelligent Machines",
	} {
		if got := names.And(builtIn(t).Foci.Must(focus).Tier1); got != want {
			t.Errorf("%s offers %s, want %s", focus, got, want)
		}
	}
}

func TestAPowerThatCouldNotWorkIsRefused(t *testing.T) {
	for ability, want := range map[string]string{
		"{name: Zap, use: action, cost: 1}":                       "which stat",
		"{name: Zap, use: action, attack: {damage: 2}}":           "which stat",
		"{name: Study, use: enabler, handler: train for the day}": "how long",
		"{name: Luck, effects: {target: eese, add: 1}}":           "ease",
	} {
		own := pack.File{Name: "own.yaml", Text: "format: 1\nsystem: cypher\nabilities: [" + ability + "]"}
		if _, err := content.Packs.Load(append(content.Packs.BuiltIn(), own)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", ability, err, want)
		}
	}
}

func TestTheCatalogueIsWhole(t *testing.T) {
	c := builtIn(t)
	for kind, n := range map[string][2]int{
		"types": {len(c.Types.All), 49}, "descriptors": {len(c.Descriptors.All), 33}, "species": {len(c.Species.All), 20},
	} {
		if n[0] != n[1] {
			t.Errorf("there are %d %s, want %d", n[0], kind, n[1])
		}
	}
}

func TestTheDocumentedCountsAreTheCatalogues(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/cypher.md")
	if err != nil {
		t.Fatal(err)
	}
	c := builtIn(t)
	want := fmt.Sprintf("%d types, %d foci, %d descriptors and %d species", len(c.Types.All), len(c.Foci.All), len(c.Descriptors.All), len(c.Species.All))
	if !strings.Contains(string(page), want) {
		t.Errorf("docs/cypher.md should say %q", want)
	}
}

func TestEachRollOfAD100DrawsOneCypher(t *testing.T) {
	c, covered := builtIn(t), map[content.Table]int{}
	for _, cypher := range c.Cyphers.All {
		for table, rolls := range cypher.D100 {
			for roll := rolls[0]; roll <= rolls[1]; roll++ {
				if covered[table]++; c.Draw(table, roll) != cypher {
					t.Errorf("%d draws both %s and %s", roll, cypher.Name, c.Draw(table, roll).Name)
				}
			}
		}
	}
	want := map[content.Table]int{"standard": 100, "low": 100, "medium": 100, "advanced": 100, "high": 100, "ultra": 100, "power boost": 36}
	if !maps.Equal(covered, want) {
		t.Errorf("the tables cover %v rolls", covered)
	}
}

func TestNoCypherIsHiddenByAnAbilityOfItsName(t *testing.T) {
	c := builtIn(t)
	for _, cypher := range c.Cyphers.All {
		if c.Power(cypher.Name) != cypher {
			t.Errorf("%s is an ability too", cypher.Name)
		}
	}
}

func TestAnEntryThatTheRulesCouldNotUseIsRefused(t *testing.T) {
	for lists, want := range map[string]string{
		"abilities: {name: Curse, effects: {target: might edge, add: -1}}": "Edge cannot be taken away",
		"abilities: {name: Fate, effects: {target: natural, add: 20}}":     "a face of the d20",
		"abilities: {name: Bleed}":                                         "both called Bleed",
		"cyphers: {name: Bleed, corrects: true, d100: }":                   "no cypher is left for 7",
		"items: {name: Unarmed, corrects: true, weapon: }":                 "has no weight",
		"types: {name: Drifter}":                                           "in no genre",
		"foci: {name: Idles}":                                              "no abilities to start with",
		"descriptors: {name: Plain, pools: might}":                         "trains in nothing",
	} {
		if _, err := content.Packs.Load(pack.With(content.Packs.BuiltIn(), pack.Homebrew("own.yaml", []byte("format: 1\nsystem: cypher\n"+lists)))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", lists, err, want)
		}
	}
}

func TestABladedWeaponOfNoFamilyIsUsedAsABladedOne(t *testing.T) {
	own := pack.File{Name: "own.yaml", Text: "format: 1\nsystem: cypher\nitems: [{name: Glaive, weapon: heavy, kinds: bladed}]"}
	c, err := content.Packs.Load(append(content.Packs.BuiltIn(), own))
	if err != nil {
		t.Fatal(err)
	}
	if got := c.Items.Must("Glaive").Specialty(true); got != "heavy bladed" {
		t.Errorf("a glaive is %s, want heavy bladed", got)
	}
}

func TestEachBundleHoldsOnlyWhatItsGenresSell(t *testing.T) {
	c := builtIn(t)
	for _, kind := range c.Types.All {
		for _, genre := range kind.Genres {
			for _, name := range kind.Kit {
				if item := c.Items.Must(name); item != nil && !c.Genres.Must(genre).Sells(item) {
					t.Errorf("a %s starts with %s, which %s does not sell", kind.Name, name, genre)
				}
			}
		}
	}
}

func TestEachArtifactNamesItsGenresAndOnlyTheRealWorldHasNone(t *testing.T) {
	c := builtIn(t)
	found := map[string]bool{}
	for _, item := range c.Items.All {
		if item.Artifact == nil {
			continue
		}
		if len(item.Genres) == 0 {
			t.Errorf("%s names no genre", item.Name)
		}
		for _, genre := range c.Genres.All {
			found[genre.Name] = found[genre.Name] || genre.Sells(item)
		}
	}
	for genre, has := range found {
		if has == (genre == "Real World") {
			t.Errorf("%s has an artifact: %t", genre, has)
		}
	}
}
