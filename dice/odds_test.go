package dice

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"
)

// An odometer is a Source that gives every sequence of faces in turn, up to those that it abandons.
type odometer struct {
	faces, sides []int
	used         int
	abandons     func(faces []int) bool
}

var errAbandoned = errors.New("abandoned")

func (o *odometer) Face(sides int) (int, error) {
	if o.used == len(o.faces) {
		if o.abandons(o.faces) {
			return 0, errAbandoned
		}
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.used++
	return o.faces[o.used-1], nil
}

func (o *odometer) turn() bool {
	for i := len(o.faces) - 1; i >= 0; i-- {
		if o.faces[i] < o.sides[i] {
			o.faces[i]++
			o.faces, o.sides, o.used = o.faces[:i+1], o.sides[:i+1], 0
			return true
		}
	}
	return false
}

// bruteForce returns the chance of each total, and of the sequences that were abandoned.
func bruteForce(expr *Expr, abandons func(faces []int) bool) (map[int]*big.Rat, *big.Rat) {
	chances, abandoned := map[int]*big.Rat{}, new(big.Rat)
	for o, more := (&odometer{abandons: abandons}), true; more; more = o.turn() {
		sum := abandoned
		if result, err := expr.Roll(o); err == nil {
			if chances[result.Total] == nil {
				chances[result.Total] = new(big.Rat)
			}
			sum = chances[result.Total]
		}
		oneIn := whole(1)
		for _, sides := range o.sides {
			oneIn.Mul(oneIn, whole(sides))
		}
		sum.Add(sum, new(big.Rat).SetFrac(whole(1), oneIn))
	}
	return chances, abandoned
}

func mustOdds(t testing.TB, text string) (*Expr, *Odds) {
	t.Helper()
	expr, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	odds, err := expr.Odds()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return expr, odds
}

func wantChances(t *testing.T, expr *Expr, odds *Odds, want map[int]*big.Rat, cut *big.Rat) {
	t.Helper()
	if len(odds.Values()) != len(want) || odds.Cut().Cmp(cut) != 0 {
		t.Fatalf("%s: values %v and cut %v, want %v and %v", expr, odds.Values(), odds.Cut(), want, cut)
	}
	listed := new(big.Rat).Sub(big.NewRat(1, 1), cut)
	mean, atLeast := new(big.Rat), new(big.Rat).Set(listed)
	for _, value := range odds.Values() {
		p := want[value]
		if p == nil || odds.Chance(value).Cmp(p) != 0 || odds.AtLeast(value).Cmp(atLeast) != 0 {
			t.Fatalf("%s: %d has %v, at least %v; want %v, %v", expr, value, odds.Chance(value), odds.AtLeast(value), p, atLeast)
		}
		atLeast.Sub(atLeast, p)
		mean.Add(mean, new(big.Rat).Mul(p, big.NewRat(int64(value), 1)))
	}
	if mean.Quo(mean, listed); odds.Mean().Cmp(mean) != 0 {
		t.Fatalf("%s: mean %v, want %v", expr, odds.Mean(), mean)
	}
}

func between(g *Generator, low, high int) int { return low + g.rand.IntN(high-low+1) }

// randomPool writes dice that may keep and count, and may reroll in the way given.
func randomPool(g *Generator, count, sides int, reroll string) string {
	text, low := fmt.Sprintf("%dd%d", count, sides), 1
	if sides == 3 && reroll != "" && between(g, 0, 1) == 0 {
		text, low = fmt.Sprintf("%ddF", count), -1
	}
	high := low + sides - 1
	if reroll != "" && sides > 1 && between(g, 0, 2) > 0 {
		face := between(g, low, high-1)
		text += reroll + Pick(g, []string{fmt.Sprint("<=", face), fmt.Sprint(">", face), fmt.Sprint("=", face)})
	}
	if between(g, 0, 2) > 0 {
		text += fmt.Sprint(Pick(g, []string{"kh", "kl", "dh", "dl"}), between(g, 0, count))
	}
	if between(g, 0, 2) == 0 {
		text += fmt.Sprint(Pick(g, []string{"<", "<=", "=", ">=", ">"}), between(g, low, high))
	}
	return text
}

func TestOddsEqualEverySequenceOfFaces(t *testing.T) {
	g := Seeded(1)
	small := func() string {
		return Pick(g, []string{"0", "7", "-2", "d4[fire]", randomPool(g, between(g, 1, 2), between(g, 1, 3), "ro")})
	}
	sign := func() string { return Pick(g, []string{"+", "-", "*"}) }
	texts := []string{"2dRED", "dRED*d3-d%", "6d3kh4", "3d6ro<7", "3d6ro=3kl2"}
	for range 150 {
		texts = append(texts, randomPool(g, between(g, 1, 4), between(g, 1, 3), "ro"), randomPool(g, between(g, 1, 4), between(g, 4, 5), ""),
			"("+small()+sign()+small()+")"+sign()+small())
	}
	for _, text := range texts {
		expr, odds := mustOdds(t, text)
		want, none := bruteForce(expr, func([]int) bool { return false })
		wantChances(t, expr, odds, want, none)
	}
}

// Rerolling until a face stands is the same as counting only the rolls that need no reroll.
func TestEndlessRerollsEqualTheSequencesThatStand(t *testing.T) {
	g := Seeded(2)
	for range 150 {
		count := between(g, 1, 4)
		expr, odds := mustOdds(t, randomPool(g, count, between(g, 2, 5), "r"))
		want, abandoned := bruteForce(expr, func(faces []int) bool { return len(faces) == count })
		for _, p := range want {
			p.Quo(p, new(big.Rat).Sub(big.NewRat(1, 1), abandoned))
		}
		wantChances(t, expr, odds, want, new(big.Rat))
	}
}

func TestExplosionsEqualEverySequenceUpToTheCut(t *testing.T) {
	g := Seeded(3)
	texts := []string{"2d2ro1!", "2d3ro<3kl1>1!", "d6ro2!"}
	for range 15 {
		texts = append(texts, randomPool(g, between(g, 1, 2), between(g, 2, 3), "")+"!")
	}
	for _, text := range texts {
		expr, odds := mustOdds(t, text)
		p := expr.root.(*pool)
		if p.keep == 0 {
			continue
		}
		want, cut := bruteForce(expr, func(faces []int) bool {
			explosions := 0
			for i := len(faces) - 1; i >= 0 && faces[i] == p.sides; i-- {
				explosions++
			}
			return explosions > p.depth()
		})
		wantChances(t, expr, odds, want, cut)
		if cut.Sign() == 0 || cut.Cmp(big.NewRat(1, cutOneIn)) > 0 {
			t.Errorf("%s: cut %v", text, cut)
		}
	}
}

// These have too many sequences to follow up to the cut, so the short ones bound each chance from both sides.
func TestMixedEndlessDiceAgreeWithTheirShortSequences(t *testing.T) {
	for _, text := range []string{"3d4!kh2", "3d4!kl2", "3d4dl1<3!", "3d4dh1>2!", "2d5r1!", "2d5r5!", "d3r<3!", "2d5ro5!kh1", "d4!-d4!*2"} {
		expr, odds := mustOdds(t, text)
		short, abandoned := bruteForce(expr, func(faces []int) bool { return len(faces) == 12 })
		for value, p := range short {
			excess := new(big.Rat).Sub(odds.Chance(value), p)
			if excess.Sign() < 0 || excess.Cmp(abandoned) > 0 {
				t.Errorf("%s: %d has %v, but short sequences give %v and leave %v", text, value, odds.Chance(value), p, abandoned)
			}
		}
	}
}

func TestLargePoolsEqualPlainFractions(t *testing.T) {
	expr, odds := mustOdds(t, "30d6")
	wantChances(t, expr, odds, plainSum(30, 6), new(big.Rat))
	expr, odds = mustOdds(t, "24d8kh9")
	wantChances(t, expr, odds, plainKeep(24, 8, 9), new(big.Rat))
}

func TestOddsPastALimitNameIt(t *testing.T) {
	for text, want := range map[string]string{
		"d6*1000000*1000": "the total can pass 1000000000",
		"d2000*d2000":     "4000000 outcomes, and the limit is 1000000",
		"10000d6":         "digits, and the limit is 50 million",
		"500d100kh250":    "steps, and the limit is 2000 million",
		"1+d50000+d50000": "steps, and the limit is 2000 million",
	} {
		expr, _ := Parse(text)
		if _, err := expr.Odds(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func FuzzOdds(f *testing.F) {
	for _, text := range []string{"4d6ro<3kl2*dRED", "3d4r2dl1<3!-2dF"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := Parse(text)
		if err != nil {
			return
		}
		e, err := expr.root.estimate()
		if err != nil || e.steps > 1e7 {
			return
		}
		_, odds := mustOdds(t, text)
		if cut := odds.Cut(); cut.Sign() < 0 || cut.Cmp(big.NewRat(int64(strings.Count(text, "!")), cutOneIn)) > 0 {
			t.Fatalf("%q: cut %v", text, cut)
		}
		if float64(len(odds.values)) > e.outcomes {
			t.Fatalf("%q has %d outcomes, past its estimate %+v", text, len(odds.values), e)
		}
		if result, err := expr.Roll(Seeded(1)); err == nil && odds.Chance(result.Total).Sign() <= 0 {
			t.Fatalf("%q rolled %d, which has no chance", text, result.Total)
		}
	})
}
