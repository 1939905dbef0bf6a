package dice_test

import (
	"errors"
	"fmt"
	"slices"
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
		{"4dF", []int{-1, 0, 1, 1}, 1},
		{"dFr-1", []int{-1, 0}, 0},
		{"3df>=0", []int{-1, 0, 1}, 2},
		{"3d6k2", []int{5, 2, 4}, 9},
		{"2d6kh0", []int{5, 2}, 0},
		{"d6r1", []int{1, 4}, 4},
		{"3d10>=8", []int{7, 8, 9}, 2},
		{"3d10>8", []int{7, 8, 9}, 1},
		{"3d10 ≤ 8 + 1", []int{7, 8, 9}, 3},
		{"3d6=6", []int{6, 5, 6}, 2},
		{"2d10>=8!", []int{10, 8, 3}, 2},
		{"3d10kl2>=8", []int{9, 8, 3}, 1},
		{"+2d6[fire] + 3 [Strength]", []int{1, 2}, 6},
		{"d6 × 10 − 2\u00a0–\t1", []int{3}, 27},
		{"d6X10", []int{3}, 30},
		{"2d6 K L 1 > = 2", []int{3, 4}, 1},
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

func TestDiceCarryTheNearestLabelAndTheirSuccess(t *testing.T) {
	expr, _ := dice.Parse("(d6[ Fire ] + 2d8kl1>4)[sword] + dF")
	got, err := expr.Roll(dice.Faces(1, 5, 8, -1))
	want := []dice.Die{
		{Sides: 6, Face: 1, Label: "Fire"},
		{Sides: 8, Face: 5, Label: "sword", Success: true},
		{Sides: 8, Face: 8, Label: "sword", Dropped: true},
		{Sides: 3, Face: -1, Fudge: true},
	}
	if err != nil || !slices.Equal(got.Dice, want) {
		t.Errorf("got %+v, %v", got, err)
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
	fudge, _ := dice.Parse("dF")
	if _, err := fudge.Roll(dice.Faces(2)); err == nil || !strings.Contains(err.Error(), "type -1, 0 or 1") {
		t.Errorf("a 2 on a dF: %v", err)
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

func TestAGeneratorRefusesADieWithNoSides(t *testing.T) {
	for _, sides := range []int{0, -6} {
		if face, err := dice.Seeded(1).Face(sides); err == nil {
			t.Errorf("a d%d showed %d", sides, face)
		}
	}
}
