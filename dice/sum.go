package dice

import (
	"maps"
	"math/big"
	"slices"
)

// sum is the distribution of n such dice added up: P = Qⁿ, where Q holds the weights of one die.
//
// Differentiating gives P′Q = nPQ′, which yields each weight of P from earlier ones with no convolution.
// Writing Q as D/(1−x) leaves terms only at the ends of runs, so the sides of the die cost nothing:
//
//	k·D₀·Pₖ = Σⱼ (n·(j·Dⱼ − (j−2)·Dⱼ₋₁) − (k−j)·(Dⱼ − Dⱼ₋₁))·Pₖ₋ⱼ
func (s shape) sum(n int) distribution {
	scores := s.scores()
	total := power(s.total, n)
	p := newPolynomial(n*scores.from, n*(scores.size()-1)+1, total.BitLen())
	first, terms := s.recurrence(n)
	p.weights[0].Set(power(first, n))
	var sum, product, divisor, remainder big.Int
	for k := 1; k < len(p.weights); k++ {
		sum.SetInt64(0)
		for _, t := range terms {
			if t.back > k {
				break
			}
			sum.Add(&sum, product.Mul(t.factor, &p.weights[k-t.back]))
			t.factor.Sub(t.factor, t.slope)
		}
		product.QuoRem(&sum, divisor.Add(&divisor, first), &remainder)
		p.weights[k].Set(&product)
	}
	return p.outOf(total)
}

// A term is one j of the recurrence. Its factor starts at k = j and falls by its slope as k rises.
type term struct {
	back          int
	factor, slope *big.Int
}

// recurrence returns D₀ and the terms, nearest first.
func (s shape) recurrence(n int) (*big.Int, []term) {
	terms := map[int]term{}
	low := s.scores().from
	add := func(back, factor, slope int, weight *big.Int) {
		t, found := terms[back]
		if !found {
			t = term{back, new(big.Int), new(big.Int)}
			terms[back] = t
		}
		part := whole(n)
		t.factor.Add(t.factor, part.Mul(part, whole(factor)).Mul(part, weight))
		t.slope.Add(t.slope, part.Mul(whole(slope), weight))
	}
	for _, r := range s.runs {
		from, to := r.scores.from-low, r.scores.to-low
		add(from, from, 1, r.weight)
		add(from+1, 1-from, -1, r.weight)
		add(to, -to, -1, r.weight)
		add(to+1, to-1, 1, r.weight)
	}
	sorted := slices.SortedFunc(maps.Values(terms), func(a, b term) int { return a.back - b.back })
	return sorted[0].slope, sorted[1:]
}
