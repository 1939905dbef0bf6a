package line_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/line"
)

func parse(t *testing.T, text string) *line.Line {
	t.Helper()
	l, err := line.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestTheLongestNameWinsInAnySpelling(t *testing.T) {
	cast := []string{"Booster", "Booster 1", "Booster 10", `Zoë "#1": Ace\`}
	for text, want := range map[string]int{
		"booster hides":     0,
		"BOOSTER-1 hides":   1,
		"booster 10 hides":  2,
		`"Booster" 1`:       0,
		"“booster 1”":       1,
		line.Quote(cast[3]): 3,
		"boost":             -1,
	} {
		if got := parse(t, text).Match(cast); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestANumberAfterANameIsNoPartOfIt(t *testing.T) {
	cast := []string{"Booster 1", "Booster 12", "Unit 7 2"}
	for text, want := range map[string]int{"Booster 1 2,5": 0, "Booster 1 -2": 0, "Booster 12 2": 1, "unit 7 2": 2} {
		if got := parse(t, text).Match(cast); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestDiceFollowTheColonAndCommentsAreIgnored(t *testing.T) {
	l := parse(t, "next: 3, 10 # then: 4")
	if !l.Only("next") || !l.Colon || !slices.Equal(l.Faces, []int{3, 10}) {
		t.Errorf("got %+v", l)
	}
}

func TestAMistakeHasAColumnAndAWayOut(t *testing.T) {
	for text, want := range map[string]line.Error{
		"with hevy pistol luck 1":       {6, `no weapon called "hevy pistol"; did you mean "Heavy Pistol"?`},
		"with":                          {5, "expected a weapon; the line goes: USAGE"},
		"with heavy pistol luck 11":     {24, "luck cannot be 11; give a number from 0 to 10"},
		"with heavy pistol luck 1 luck": {26, `"luck" is given twice; keep one`},
		"with heavy pistol now":         {19, `"now" does not belong here; the line goes: USAGE`},
		`with "heavy`:                   {6, `this quote is never closed; end the text with "`},
		"with : 3 x":                    {10, `"x" is not the face of a die; only numbers follow the colon`},
	} {
		l, err := line.Parse(text)
		if err == nil {
			l.Need("with")
			l.Name("weapon", []string{"Heavy Pistol"})
			l.Clauses(line.Clause{Keyword: "luck", Read: func() { l.Number("luck", 0, 10) }})
			err = l.Done("USAGE")
		}
		if got, ok := errors.AsType[*line.Error](err); !ok || *got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestACharacterMayShareItsNameWithACommand(t *testing.T) {
	cast, acts, orders := []string{"Rest"}, []string{"get up"}, []string{"rest"}
	if actor, _ := parse(t, "rest get up").Open(cast, acts, orders); actor != 0 {
		t.Error("the character was taken for the command")
	}
	if _, order := parse(t, "rest 2 days").Open(cast, acts, orders); order != "rest" {
		t.Error("the command was taken for the character")
	}
}

func FuzzQuote(f *testing.F) {
	f.Add(`a "b" \ # : “c”`)
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := line.Parse(line.Quote(text)); err == nil && l.Quoted() != strings.ToValidUTF8(string([]rune(text)), "") {
			t.Errorf("%q did not read back", text)
		}
	})
}
