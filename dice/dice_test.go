package dice_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/dice"
)

func Example() {
	expr, _ := dice.Parse("4d6kh3 + 2")
	result, _ := expr.Roll(dice.Faces(6, 1, 4, 3))
	fmt.Println(result.Total)
	// Output: 15
}

func TestNotation(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		total int
	}{
		{"D20", []int{7}, 7},
		{"d%", []int{100}, 100},
		{"2 + 3 * (1d4 - -1)", []int{2}, 11},
		{"3d6kl1", []int{5, 2, 4}, 2},
		{"4d6dl1", []int{6, 1, 4, 3}, 13},
		{"4 D 6 DH 1", []int{6, 1, 4, 3}, 8},
		{"2d6!", []int{6, 6, 1, 3}, 16},
		{"2d6!kh1", []int{6, 1, 5}, 7},
		{"d6r=1", []int{1, 1, 4}, 4},
		{"d6ro=1", []int{1, 1}, 1},
		{"d6r<3", []int{2, 3}, 3},
		{"d6r<=3", []int{3, 4}, 4},
		{"d6r>5", []int{6, 5}, 5},
		{"d6r>=5", []int{5, 4}, 4},
		{"dRED+10", []int{1, 10}, 1},
		{"dRED+10", []int{10, 1}, 21},
		{"dred+10", []int{10, 10}, 30},
	} {
		expr, err := dice.Parse(c.text)
		if err != nil {
			t.Fatalf("%s: %v", c.text, err)
		}
		faces := dice.Faces(c.faces...)
		got, err := expr.Roll(faces)
		if err = errors.Join(err, faces.Done()); err != nil || got.Total != c.total || len(got.Dice) != len(c.faces) {
			t.Errorf("%s with %v = %+v, %v; want %d", c.text, c.faces, got, err, c.total)
		}
	}
}

func TestBadNotationNamesThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":           "column 1: expected a number or dice",
		"2d6+oops":   "column 5: expected a number or dice",
		"2d6 3":      `column 5: "3" is not understood`,
		"(2d6":       "bracket is still open",
		"2d0":        "a die has from 1",
		"0d6":        "roll from 1",
		"2d6kh3":     "cannot keep or drop 3 of 2",
		"4d6kh3dl1":  "keep or drop only once",
		"d1!":        "cannot explode",
		"d6r<7":      "for ever",
		"d6r=1r=2":   "reroll only once",
		"9999999999": "at most 1000000",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestTypedFacesMustFitTheDice(t *testing.T) {
	expr, _ := dice.Parse("2d6")
	if _, err := expr.Roll(dice.Faces(3)); !errors.Is(err, dice.ErrTooFew) {
		t.Errorf("one face for two dice: %v", err)
	}
	if _, err := expr.Roll(dice.Faces(3, 7)); err == nil || !strings.Contains(err.Error(), "die 2 is a d6") {
		t.Errorf("a 7 on a d6: %v", err)
	}
	extra := dice.Faces(1, 2, 3)
	if _, err := expr.Roll(extra); err != nil || extra.Done() == nil {
		t.Errorf("a face left over went unnoticed (%v)", err)
	}
}

func TestATotalCannotOverflow(t *testing.T) {
	expr, _ := dice.Parse("1000000*1000000*1000000*1000000")
	if got, err := expr.Roll(dice.Faces()); err == nil {
		t.Errorf("got %d, want the limit", got.Total)
	}
}

func TestASeedRepeatsItsFaces(t *testing.T) {
	expr, _ := dice.Parse("100d1000")
	a, _ := expr.Roll(dice.Seeded(7))
	b, _ := expr.Roll(dice.Seeded(7))
	c, _ := expr.Roll(dice.Seeded(8))
	if a.Total != b.Total || a.Total == c.Total {
		t.Errorf("seeds 7, 7 and 8 gave %d, %d and %d", a.Total, b.Total, c.Total)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("4d6kh3+2*(dRED-d6r<2!)")
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := dice.Parse(text)
		if err != nil {
			return
		}
		result, _ := expr.Roll(dice.Seeded(1))
		for _, die := range result.Dice {
			if die.Face < 1 || die.Face > die.Sides {
				t.Fatalf("%q rolled %+v", text, die)
			}
		}
	})
}
