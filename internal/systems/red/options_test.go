package red_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

const brawl = `
system: red
rules: core
sides:
  crew:
    - name: Rook
      at: [1, 1]
      role: solo
      veteran: true
      money: 5000
      ip: 500
      dodge: ask
      stats: &fit {int: 6, ref: 8, dex: 8, tech: 6, cool: 6, will: 8, luck: 8, move: 8, body: 8, emp: 8}
      skills: {autofire: 6, shoulder arms: 6, handgun: 6, aikido: 6, judo: 6, karate: 6, taekwondo: 6}
      armor: kevlar
      weapons: [{type: assault rifle, attachments: [underbarrel grenade launcher]}, {type: smg, ammo: smart}, bulletproof shield]
      cyberware: [cybereye, targeting scope, neural link, sandevistan]
      ammo: [{for: grenade, count: 9}, {for: grenade, type: smoke, count: 3}, {for: rifle, count: 90}]
    - {name: Doc, at: [2, 1], role: medtech, veteran: true, specialties: {surgery: 2, pharmaceuticals: 2}, stats: *fit, gear: [stim, speedheal],
       weapons: [{type: shotgun, ammo: shell}, {type: light melee, quality: poor}], injuries: [broken leg]}
  gang:
    - {name: Thug, at: [2, 2], combat_number: 12, max_hp: 60, weapons: [heavy pistol, medium melee, {type: bow, ammo: sleep}]}
cover:
  - {name: Crate, material: thick wood, at: [3, 3]}
`

// offered lists all that the GM could tap: the answers to a prompt if there is one, or else anything.
func offered(t *testing.T, tt *tabletest.Table) (options []view.Option) {
	t.Helper()
	seen := tt.View(table.GM)
	if len(seen.Prompts) > 0 {
		return seen.Prompts[0].Answers
	}
	for _, card := range seen.Scene.Cards {
		options = append(options, sheetOf(t, tt, table.GM, card.Name).Options...)
	}
	return slices.Concat(options, seen.Scene.Options, tt.Menu(table.GM))
}

// fill writes an option's line as a browser would, with some of the optional fields.
func fill(g *dice.Generator, option view.Option) string {
	words, given := []string{option.Words}, false
	for _, field := range option.Fields {
		value := strconv.Quote(strings.Fields(option.Label)[0] + " thing")
		switch field.Kind {
		case view.ChoiceField:
			value = dice.Pick(g, slices.DeleteFunc(slices.Clone(field.Choices), func(c view.Choice) bool { return c.Refused != "" })).Words
		case view.NumberField:
			value = strconv.Itoa(dice.Pick(g, []int{field.Value, min(field.Value+1, field.Max)}))
		case view.SquareField:
			value = fmt.Sprintf("%d,%d", dice.Pick(g, []int{0, 1, 2, 3, 4}), dice.Pick(g, []int{0, 1, 2, 3, 4}))
		case view.TextField:
		}
		skipped := field.Optional && (value == "0" || dice.Pick(g, []bool{true, true, true, false}))
		if given = !skipped && (given || !field.Follows); given {
			words = append(words, field.Lead, value, field.Tail)
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func TestWhateverIsOfferedIsALineThatTheRulesCanJudge(t *testing.T) {
	for seed := range uint64(4) {
		tt, g := tabletest.New(t, red.System, brawl), dice.Seeded(seed)
		if seed%2 == 1 {
			tt.Play("map none")
		}
		for step := range 80 {
			options := slices.DeleteFunc(offered(t, tt), func(o view.Option) bool { return o.Refused != "" })
			if step%10 != 0 { // or the GM's corrections would crowd out play
				options = slices.DeleteFunc(options, func(o view.Option) bool { return o.Tab == scene.GMTab.ID || o.Tab == scene.SceneTab.ID })
			}
			if len(options) == 0 {
				break
			}
			line := fill(g, dice.Pick(g, options))
			if step%5 == 4 && seed%4 < 2 { // half of the walks are in a fight
				line = map[bool]string{true: "next", false: "start"}[tt.View(table.GM).Scene.Round > 0]
			}
			tt.Seed(seed<<8 + uint64(step))
			if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: line}); err != nil {
				if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Rule == "" {
					t.Errorf("seed %d: %s\n%v", seed, line, err)
				}
			}
		}
		tt.Reopen()
	}
}

func TestAFightIsNotOfferedWhenNobodyIsAlive(t *testing.T) {
	tt := tabletest.New(t, red.System, "{system: red, name: Vex, hp: 0}")
	tt.Play("Vex death save : 10")
	if !slices.ContainsFunc(offered(t, tt), func(o view.Option) bool { return o.Words == "start" && strings.Contains(o.Refused, "able to fight") }) {
		t.Error("starting a fight is not shown as refused")
	}
}

const crossfire = `
system: red
sides:
  crew:
    - {name: Near, at: [3, 1], veteran: true, stats: &fit {ref: 6, dex: 6, will: 6, move: 6, body: 6}, weapons: [heavy pistol]}
    - {name: Far, at: [1, 1], veteran: true, stats: *fit}
  gang:
    - {name: Rat, at: [4, 1], combat_number: 10, max_hp: 30, weapons: [very heavy pistol]}
    - {name: Crow, at: [4, 2], combat_number: 10, max_hp: 30, weapons: [very heavy pistol]}
`

func TestOneWhoHasDroppedIsNotTheFirstTarget(t *testing.T) {
	tt := tabletest.New(t, red.System, crossfire)
	tt.Play("set Rat hp 0")
	var targets []string
	for _, choice := range sheetOf(t, tt, table.GM, "Near").Options[0].Fields[0].Choices {
		targets = append(targets, choice.Label)
	}
	if want := []string{"Crow", "Rat", "Far"}; !slices.Equal(targets, want) {
		t.Errorf("the targets are %q, not %q", targets, want)
	}
}

func TestStabilizingBeginsWithTheWorstHurtFriend(t *testing.T) {
	tt := tabletest.New(t, red.System, crossfire)
	tt.Play("place Far 2,1", "set Near hp 39", "set Far hp 0", "set Rat hp 0")
	stabilize := optionOf(t, sheetOf(t, tt, table.GM, "Near").Options, "Stabilize")
	if first := stabilize.Fields[0].Choices[0]; first.Label != "Far" {
		t.Errorf("the first patient is %s", first.Label)
	}
}

func TestFoesWhoseTargetHasDroppedTurnOnTheNearest(t *testing.T) {
	tt := tabletest.New(t, red.System, crossfire)
	tt.Play("set Near hp 0", "mod Rat 30", "mod Crow 20", "start : 2 3 5 5")
	tt.Play("tactic Rat hold", "volley Rat at Near : 9 1 2 3 4")
	tt.Said("Rat hits Far")
}

func optionOf(t *testing.T, options []view.Option, label string) view.Option {
	t.Helper()
	i := slices.IndexFunc(options, func(o view.Option) bool { return o.Label == label })
	if i < 0 {
		t.Fatalf("%s is not offered", label)
	}
	return options[i]
}

func TestTheDeadAreNotOfferedAsPatients(t *testing.T) {
	tt := tabletest.New(t, red.System, brawl)
	tt.Play("set Thug injury torn muscle", "set Thug hp 0", "Thug death save : 10")
	options := sheetOf(t, tt, table.GM, "Rook").Options
	for _, label := range []string{"Stabilize", "Quick Fix", "Treat"} {
		if choices := fmt.Sprint(optionOf(t, options, label).Fields); strings.Contains(choices, "Thug") {
			t.Errorf("%s offers %s", label, choices)
		}
	}
}

func TestABuyerIsToldWhatAWareDoesAndWhatElseItCosts(t *testing.T) {
	tt := tabletest.New(t, red.System, brawl)
	options := sheetOf(t, tt, tt.Seat("Doc"), "Doc").Options
	hints := map[string]string{}
	for _, choice := range optionOf(t, options, "Buy cyberware").Fields[1].Choices {
		hints[choice.Label] = choice.Hint
	}
	for label, want := range map[string]string{
		"Kerenzikov · 500 eb": "Humanity −4d6. Initiative +2.", "Skate Foot · 1000 eb": "Humanity −2d6.", "Nasal Filters · 100 eb": "Humanity −1d6/2.", "Fashionware · 100 eb": "For looks.",
	} {
		if !strings.HasPrefix(hints[label], want) {
			t.Errorf("%s: got %q, want %q", label, hints[label], want)
		}
	}
	if hint := optionOf(t, sheetOf(t, tt, table.GM, "Doc").Options, "Buy ammunition").Hint; !strings.Contains(hint, "that caliber is counted") {
		t.Errorf("Doc is told %q", hint)
	}
}

func TestADefenderWhoCanOnlyRollIsAskedAboutLuck(t *testing.T) {
	for weapon, want := range map[string]string{
		"medium melee": "Rook may spend LUCK against Thug's Medium Melee: Dodge 0, Dodge with LUCK 1",
		"heavy pistol": "Rook chooses how to meet Thug's Heavy Pistol: Dodge 1, Don't dodge 0",
	} {
		tt := tabletest.New(t, red.System, brawl)
		if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: "Thug attack Rook with " + weapon}); err != nil {
			t.Fatal(err)
		}
		prompt := tt.View(table.GM).Prompts[0]
		var answers []string
		for _, answer := range prompt.Answers {
			answers = append(answers, fmt.Sprint(answer.Label, " ", len(answer.Fields)))
		}
		if got := prompt.Text + ": " + strings.Join(answers, ", "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASheetSaysWhichWeaponIsInHandAndWhatIsLeftInIt(t *testing.T) {
	tt := tabletest.New(t, red.System, brawl)
	tt.Play("Thug attack Doc with heavy pistol : 1 9")
	var held []string
	for _, section := range sheetOf(t, tt, table.GM, "Thug").Sections {
		for _, entry := range section.Entries {
			if entry.ID == "in_hand" && entry.Meter != nil {
				held = append(held, fmt.Sprintf("%s %d/%d", entry.Label, entry.Meter.Value, entry.Meter.Max))
			}
		}
	}
	if fmt.Sprint(held) != "[Heavy Pistol 7/8]" {
		t.Errorf("got %v", held)
	}
}

func TestATargetsChanceIsThatOfTheOddsUnlessItIsASecret(t *testing.T) {
	tt := tabletest.New(t, red.System, brawl)
	chance := func(seat string) *float64 {
		targets := optionOf(t, sheetOf(t, tt, seat, "Rook").Options, "Brawling").Fields[0].Choices
		return targets[slices.IndexFunc(targets, func(c view.Choice) bool { return c.Label == "Thug" })].Chance
	}
	odds, err := tt.Odds(table.Request{Seat: table.GM, Line: "Rook attack Thug with brawling"})
	if got := chance(table.GM); err != nil || got == nil || *got != *odds.Chance {
		t.Errorf("the GM is told %v, and the odds are %v; %v", got, odds, err)
	}
	if got := chance(tt.Seat("Rook")); got != nil {
		t.Errorf("the player is told %v, which gives away Thug's Evasion", *got)
	}
}
