package dice

import (
	"math/big"
	"slices"
)

// Odds is the exact distribution of an expression's total. It may be read from any goroutine, and every
// fraction that it returns is reduced and is the caller's own.
type Odds struct {
	values  []int
	atLeast []big.Int // one more than values, ending in 0
	total   *big.Int
}

// Odds works out the chance of every total. An expression that would take too much time or memory is
// refused before the work starts, by an error that names the limit.
func (e *Expr) Odds() (*Odds, error) {
	if _, err := e.root.estimate(); err != nil {
		return nil, err
	}
	d := e.root.distribution()
	sums := append(d.weights, big.Int{})
	for i := len(d.values) - 1; i >= 0; i-- {
		sums[i].Add(&sums[i], &sums[i+1])
	}
	return &Odds{d.values, sums, d.total}, nil
}

// Values returns the totals that can come up, lowest first. There is at least one.
func (o *Odds) Values() []int { return slices.Clone(o.values) }

// Chance returns the chance of exactly this total.
func (o *Odds) Chance(value int) *big.Rat {
	i, found := slices.BinarySearch(o.values, value)
	if !found {
		return new(big.Rat)
	}
	return o.fraction(new(big.Int).Sub(&o.atLeast[i], &o.atLeast[i+1]))
}

// AtLeast returns the chance of this total or a higher one.
func (o *Odds) AtLeast(value int) *big.Rat {
	i, _ := slices.BinarySearch(o.values, value)
	return o.fraction(&o.atLeast[i])
}

// Mean returns the average total of the rolls that were not cut.
func (o *Odds) Mean() *big.Rat {
	var sum, step big.Int
	previous := 0
	for i, value := range o.values {
		sum.Add(&sum, step.Mul(step.SetInt64(int64(value-previous)), &o.atLeast[i]))
		previous = value
	}
	return new(big.Rat).SetFrac(&sum, &o.atLeast[0])
}

// Cut returns the chance of the rolls that were left out because a die exploded too many times: at most
// one in a trillion for each exploding pool, and otherwise 0. It adds up to 1 with the chances of all
// the values, so no chance falls short by more than this.
func (o *Odds) Cut() *big.Rat { return o.fraction(new(big.Int).Sub(o.total, &o.atLeast[0])) }

// fraction is the only place where a chance is reduced, which costs more than finding it.
func (o *Odds) fraction(weight *big.Int) *big.Rat { return new(big.Rat).SetFrac(weight, o.total) }
