package dice

import (
	"math/big"
	"slices"
)

// keep is the distribution of the highest or lowest k of n such dice, added up.
//
// It takes each face in turn as the worst that is kept. Fewer than k dice beat that face, and they are a
// plain sum; the rest of the k tie with it. So no roll is ever sorted.
func (s shape) keep(n, k int, lowest bool) distribution {
	if lowest {
		return s.mirrored().keep(n, k, false).mirrored()
	}
	scores := s.scores()
	total := power(s.total, n)
	size := k*(scores.size()-1) + 1
	result := newPolynomial(k*scores.from, size, total.BitLen())
	margins := newHorner(size, total.BitLen())
	choices := binomials(n, k)
	worse := new(big.Int)
	for i, r := range s.runs {
		for face := r.scores.from; face < r.scores.to; face++ {
			margins.start(s.better(i, face))
			for beating, ways := range slices.Backward(tyingWays(n, k, worse, r.weight)) {
				margins.step(ways.Mul(ways, choices[beating]))
			}
			for j := range margins.weights {
				weight := result.at(k*face + margins.low + j)
				weight.Add(weight, &margins.weights[j])
			}
			worse.Add(worse, r.weight)
		}
	}
	return result.outOf(total)
}

// better returns the faces that outrank one in the given run, scored by their margin over it.
func (s shape) better(index, face int) []run {
	runs := slices.Clone(s.runs[index:])
	runs[0].scores.from = face + 1
	for i, r := range runs {
		runs[i].scores = span{r.scores.from - face, r.scores.to - face}
	}
	return slices.DeleteFunc(runs, func(r run) bool { return r.scores.size() == 0 })
}

// tyingWays returns, for each count below k of dice that beat a face, the weight of the other dice all
// tying with it or doing worse, with no more of them worse than can be dropped.
func tyingWays(n, k int, worse, tie *big.Int) []*big.Int {
	dropped := n - k
	either := new(big.Int).Add(worse, tie)
	ways := make([]*big.Int, k)
	last := power(either, dropped)
	tooMany := power(worse, dropped+1) // the ways in which one more die is one too many that is worse
	for i := 1; i <= k; i++ {
		last = new(big.Int).Mul(last, either)
		ways[k-i] = last.Sub(last, tooMany)
		tooMany.Mul(tooMany, tie).Mul(tooMany, whole(dropped+i)).Quo(tooMany, whole(i))
	}
	return ways
}

// binomials returns n choose 0, up to n choose k-1.
func binomials(n, k int) []*big.Int {
	row := []*big.Int{whole(1)}
	for i := 1; i < k; i++ {
		next := new(big.Int).Mul(row[i-1], whole(n-i+1))
		row = append(row, next.Quo(next, whole(i)))
	}
	return row
}

// mirrored negates every score and reverses the ranking, which turns lowest into highest.
func (s shape) mirrored() shape {
	m := shape{total: s.total}
	for _, r := range slices.Backward(s.runs) {
		m.runs = append(m.runs, run{span{1 - r.scores.to, 1 - r.scores.from}, r.weight})
	}
	return m
}

func (d distribution) mirrored() distribution {
	slices.Reverse(d.values)
	slices.Reverse(d.weights)
	for i := range d.values {
		d.values[i] = -d.values[i]
	}
	return d
}
