package character_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

func catalog(t *testing.T) *content.Catalog {
	t.Helper()
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// legal spends 62 points on STATs and 86 on skills, and nothing on gear.
const legal = `
role: nomad
native_language: English
stats: {int: 6, ref: 8, dex: 6, tech: 6, cool: 6, will: 6, luck: 6, move: 6, body: 6, emp: 6}
skills: {athletics: 2, brawling: 2, concentration: 2, conversation: 2, education: 2, evasion: 2, first aid: 2,
  human perception: 2, streetslang: 2, home: 2, perception: 2, persuasion: 2, stealth: 2,
  autofire: 6, paramedic: 6, handgun: 6, dance: 6, gamble: 6, riding: 6, tactics: 6, trading: 6}
`

func read(t *testing.T, text string) (*character.File, pack.Problems, error) {
	t.Helper()
	node, err := pack.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return character.Read(catalog(t), node)
}

func mustRead(t *testing.T, text string) (*character.File, pack.Problems) {
	t.Helper()
	file, problems, err := read(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return file, problems
}

// wantIllegal wants a file to break a rule whose explanation holds some words or, with none, to break no rule.
func wantIllegal(t *testing.T, text, because string) {
	t.Helper()
	_, problems := mustRead(t, text)
	if faults := strings.Join(problems.Texts(pack.Illegal), "\n"); !strings.Contains(faults, because) || because == "" && faults != "" {
		t.Errorf("%s\nbreaks %q, want %q", text, faults, because)
	}
}

func edited(changes ...string) string { return strings.NewReplacer(changes...).Replace(legal) }

func TestABuildThatSpendsItsBudgetsExactlyIsComplete(t *testing.T) {
	if _, problems := mustRead(t, legal); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestPointsLeftOverAreMissingAndNotIllegal(t *testing.T) {
	_, problems := mustRead(t, edited("ref: 8", "ref: 6", "dance: 6", "dance: 5"))
	if got, want := problems.Texts(pack.Missing), []string{"2 STAT points still to spend", "1 skill point still to spend"}; !slices.Equal(got, want) || len(problems) > 2 {
		t.Errorf("got %v, want %v", problems, want)
	}
}

func TestSTATsShare62PointsFrom2To8(t *testing.T) {
	wantIllegal(t, edited("int: 6", "int: 7"), "63 STAT points")
	wantIllegal(t, edited("ref: 8", "ref: 9", "int: 6", "int: 5"), "REF is 9")
	wantIllegal(t, edited("int: 6", "int: 1"), "INT is 1")
}

func TestSkillsShare86PointsUpToLevel6AndHardOnesCostDouble(t *testing.T) {
	wantIllegal(t, edited("dance: 6", "demolitions: 6"), "92 skill points")
	wantIllegal(t, edited("dance: 6, gamble: 6", "dance: 7, gamble: 5"), "above 6")
	wantIllegal(t, edited("dance: 6", "surgery: 6"), "cannot be bought")
}

func TestBasicSkillsStartAt2(t *testing.T) {
	wantIllegal(t, edited("athletics: 2, brawling: 2", "athletics: 1, brawling: 3"), "raise Athletics")
}

func TestTheNativeLanguageIsFreeAndDoesNotStandInForStreetslang(t *testing.T) {
	wantIllegal(t, edited("streetslang: 2", "streetslang: 2, language (English): 4"), "")
	wantIllegal(t, edited("streetslang: 2", "language (English): 4, archery: 2"), "raise Language")
}

func TestACharacterStartsWithOneRoleAtRank4(t *testing.T) {
	wantIllegal(t, legal+"rank: 5", "rank 4")
	wantIllegal(t, legal+"other_roles: {solo: 1}", "one role")
	wantIllegal(t, legal+"rank: 5\nveteran: true", "")
}

func TestGearComesOutOf2550AndFashionOutOfItsOwn800(t *testing.T) {
	for gear, left := range map[string]int{
		"armor: light armorjack": 2350,
		"armor: bodyweight suit": 1550,
		"armor: {body: 11}":      2450,
		"weapons: [{type: shotgun, quality: poor}, {type: medium pistol, quality: excellent, attachments: [drum magazine]}]": 1850,
		"ammo: [{for: rifle, count: 25}, {for: grenade, count: 2}]":                                                          2320,
		"cyberware: [cybereye, cybereye, anti-dazzle, skill chip (autofire)]":                                                1150,
		"gear: [expensive clothing]":                   2550,
		"gear: [{name: expensive clothing, count: 2}]": 2350,
	} {
		if file, _ := mustRead(t, legal+gear); file.MoneyLeft(catalog(t)) != left {
			t.Errorf("%s leaves %d eb, want %d", gear, file.MoneyLeft(catalog(t)), left)
		}
	}
	wantIllegal(t, legal+"armor: {body: metalgear}", "5000 eb")
}

func TestANewCharacterHasNothingThatIsNotSold(t *testing.T) {
	wantIllegal(t, legal+"armor: 18", "SP 18")
	wantIllegal(t, legal+"armor: {body: {name: leathers, sp: 11}}", "SP 11")
	wantIllegal(t, legal+"weapons: [wolvers]", "not sold")
	wantIllegal(t, legal+"humanity: 61", "starts at 60")
	wantIllegal(t, legal+"money: 2551", "2550 eb")
}
