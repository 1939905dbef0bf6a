package dice

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
)

// Limits on working out odds. A step is about one multiplication of machine words.
const (
	maxOutcomes = 1_000_000
	maxDigits   = 50_000_000 // in all the weights together
	maxSteps    = 2_000_000_000
)

// What arithmetic costs apart from its words, in steps.
const (
	callSteps     = 30
	lookUpSteps   = 60
	allocateSteps = 600
)

const wordBits = bits.UintSize

// An estimate bounds a distribution from the notation alone, so that a refusal takes no time.
type estimate struct {
	low, high int64
	outcomes  float64
	bits      float64 // of the total weight
	steps     float64
}

func (e estimate) checked() (estimate, error) {
	const advice = "use fewer or smaller dice"
	switch digits := e.outcomes * e.bits * math.Log10(2); {
	case max(e.high, -e.low) > maxTotal:
		return e, fmt.Errorf("the total can pass %d, which is the limit", maxTotal)
	case e.outcomes > maxOutcomes:
		return e, fmt.Errorf("these odds may have %.0f outcomes, and the limit is %d; %s", e.outcomes, maxOutcomes, advice)
	case digits > maxDigits:
		return e, fmt.Errorf("these odds may fill %.0f million digits, and the limit is %d million; %s", math.Ceil(digits/1e6), maxDigits/1_000_000, advice)
	case e.steps > maxSteps:
		return e, fmt.Errorf("these odds may take %.0f million steps, and the limit is %d million; %s", math.Ceil(e.steps/1e6), maxSteps/1_000_000, advice)
	}
	return e, nil
}

// multiplySteps is the cost of multiplying numbers of these lengths in bits, and adding the product to another.
// It counts 64-bit words everywhere, so that every machine refuses the same expressions.
func multiplySteps(a, b float64) float64 {
	a, b = a/64+1, b/64+1
	return callSteps + a*b + a + b
}

func log2(n *big.Int) float64 {
	f, _ := n.Float64()
	return math.Log2(f)
}

func (n number) estimate() (estimate, error) {
	return estimate{low: int64(n), high: int64(n), outcomes: 1}, nil
}

func (o operation) estimate() (estimate, error) {
	left, err := o.left.estimate()
	if err != nil {
		return left, err
	}
	right, err := o.right.estimate()
	if err != nil {
		return right, err
	}
	e := estimate{low: math.MaxInt64, high: math.MinInt64, bits: left.bits + right.bits}
	for _, a := range []int64{left.low, left.high} {
		for _, b := range []int64{right.low, right.high} {
			corner := o.apply(int(a), int(b))
			e.low, e.high = min(e.low, corner), max(e.high, corner)
		}
	}
	pairs := left.outcomes * right.outcomes
	e.outcomes = min(pairs, float64(e.high-e.low+1))
	e.steps = left.steps + right.steps + pairs*(lookUpSteps+multiplySteps(left.bits, right.bits)) + e.outcomes*(allocateSteps+e.bits/8)
	return e.checked()
}

func (d redDice) estimate() (estimate, error) { return redShape().estimate(d.count, d.count) }

func (p *pool) estimate() (estimate, error) {
	if p.keep == 0 {
		return number(0).estimate()
	}
	return p.shape().estimate(p.count, p.keep)
}

func (s shape) estimate(n, k int) (estimate, error) {
	scores := s.scores()
	dieBits := log2(s.total)
	e := estimate{low: int64(k) * int64(scores.from), high: int64(k) * int64(scores.to-1), bits: float64(n) * dieBits}
	e.outcomes = float64(e.high - e.low + 1)
	runs := float64(len(s.runs))
	multiply := multiplySteps(e.bits, dieBits)
	if k == n {
		e.steps = e.outcomes * (4*runs + 4) * multiply
		return e.checked()
	}
	faces := 0.0
	for _, r := range s.runs {
		faces += float64(r.scores.size())
	}
	// On average half of the faces beat the worst one kept, and Horner's rule is half way through.
	weights := float64(k-1) * e.outcomes / 4
	e.steps = faces * (weights*(runs/2+2)*multiply + float64(k+1)*(allocateSteps+multiplySteps(e.bits, e.bits/4)))
	return e.checked()
}
