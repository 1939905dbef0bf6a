package dice

import (
	"maps"
	"math/big"
	"slices"
)

// A distribution gives each value a whole weight out of a shared total. What the weights leave of the
// total was cut.
type distribution struct {
	values  []int // ascending
	weights []big.Int
	total   *big.Int
}

func (n number) distribution() distribution {
	return distribution{[]int{int(n)}, []big.Int{*whole(1)}, whole(1)}
}

func (o operation) distribution() distribution {
	left, right := o.left.distribution(), o.right.distribution()
	weights := map[int]*big.Int{}
	var product big.Int
	for i, a := range left.values {
		for j, b := range right.values {
			value := int(o.apply(a, b))
			weight := weights[value]
			if weight == nil {
				weight = new(big.Int)
				weights[value] = weight
			}
			weight.Add(weight, product.Mul(&left.weights[i], &right.weights[j]))
		}
	}
	d := distribution{slices.Sorted(maps.Keys(weights)), make([]big.Int, len(weights)), new(big.Int).Mul(left.total, right.total)}
	for i, value := range d.values {
		d.weights[i] = *weights[value]
	}
	return d
}

func (d redDice) distribution() distribution { return redShape().sum(d.count) }

func (p *pool) distribution() distribution {
	switch p.keep {
	case 0:
		return number(0).distribution()
	case p.count:
		return p.shape().sum(p.count)
	}
	return p.shape().keep(p.count, p.keep, p.keepsLowest)
}

// A polynomial holds the weights of consecutive values, some of which may be 0.
type polynomial struct {
	low     int
	weights []big.Int
}

// newPolynomial gives every weight room for so many bits in one block, to spare the allocator.
func newPolynomial(low, size, bits int) polynomial {
	words := bits/wordBits + 2
	block := make([]big.Word, size*words)
	weights := make([]big.Int, size)
	for i := range weights {
		weights[i].SetBits(block[i*words : i*words : (i+1)*words])
	}
	return polynomial{low, weights}
}

func (p polynomial) at(value int) *big.Int { return &p.weights[value-p.low] }

// outOf uses up the polynomial.
func (p polynomial) outOf(total *big.Int) distribution {
	d := distribution{make([]int, 0, len(p.weights)), p.weights[:0], total}
	for i, weight := range p.weights {
		if weight.Sign() != 0 {
			d.values = append(d.values, p.low+i)
			d.weights = append(d.weights, weight)
		}
	}
	clear(p.weights[len(d.weights):])
	return d
}

func whole(n int) *big.Int { return big.NewInt(int64(n)) }

func power(base *big.Int, n int) *big.Int { return new(big.Int).Exp(base, whole(n), nil) }
