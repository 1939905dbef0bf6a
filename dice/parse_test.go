package dice_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/referee-rpg/referee/dice"
)

func TestBadNotationNamesThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":           "column 1: expected a number or dice",
		"2d6+oops":   "column 5: expected a number or dice",
		"2×3−oops":   "column 5: expected a number or dice",
		"2d6 3":      `column 5: "3" is not understood`,
		"(2d6 3)":    `column 6: "3)" is not understood`,
		"2d6)":       `column 4: ")" is not understood; no bracket is open`,
		"2d6/2":      `column 4: "/2" is not understood; there is no division`,
		"d20+5>=15":  `column 6: ">=15" is not understood; a comparison counts`,
		"2dREDkh1":   `column 6: "kh1" is not understood`,
		"(2d6":       "column 5: a bracket is still open",
		"2d0":        "column 3: a die has from 1",
		"2dre":       "column 3: a die has from 1",
		"0d6":        "column 1: roll from 1",
		"2d6kh3":     "column 4: cannot keep or drop 3 of 2",
		"4d6kh4dl1":  "column 7: keep or drop only once",
		"4d6 d4":     "column 5: write dl or dh",
		"d1!":        "column 3: these dice cannot explode",
		"dF!":        "column 3: these dice cannot explode",
		"d6!!":       "column 4: these dice cannot explode",
		"6d10!>=8":   "column 6: only the highest face explodes",
		"d6r<7":      "column 3: every face would be rerolled for ever",
		"d6r<1":      "column 3: no face of this die would be rerolled",
		"d6r":        "column 4: say which faces to reroll",
		"d6r=1r=2":   "column 6: reroll only once",
		"6d10>=":     "column 7: say which faces succeed",
		"6d10>2<9":   "column 7: count successes only once",
		"2d6[fire":   "column 4: a label is still open",
		"d6[a+d8[b]": "column 3: a label is still open",
		"2d6[ ]":     "column 4: a label holds plain text",
		"d6[\x1bc]":  "column 3: a label holds plain text",
		"9999999999": "column 1: a number is at most 1000000",

		strings.Repeat("1+", 250) + "1": "column 501: an expression has at most 500 characters",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"4d6kh3+2*(dRED-d6r<2!)", "6d10ro1>=8! × −2[fire]", "4dFr-1dl1≥0 + d%"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := dice.Parse(text)
		if err != nil {
			bad, ok := errors.AsType[*dice.SyntaxError](err)
			if !ok || bad.Column < 1 || bad.Column > utf8.RuneCountInString(text)+1 {
				t.Fatalf("%q: %v", text, err)
			}
			return
		}
		if _, err := dice.Parse(text + "?"); err == nil {
			t.Fatalf("what follows %q was dropped", text)
		}
		result, _ := expr.Roll(dice.Seeded(1))
		for _, die := range result.Dice {
			if die.Fudge {
				die.Face += 2
			}
			if die.Face < 1 || die.Face > die.Sides {
				t.Fatalf("%q rolled %+v", text, die)
			}
		}
	})
}
