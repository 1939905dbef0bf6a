package dice

import "math/big"

// A horner builds Σ cᵢ·Aⁱ by Horner's rule, where A is a few runs. It reuses its memory from one sum to the next.
type horner struct {
	polynomial
	spare []big.Int
	runs  []run
	reach span // of the runs, and of 0, where the constants go
}

func newHorner(size, bits int) *horner {
	return &horner{polynomial: newPolynomial(0, size, bits), spare: newPolynomial(0, size, bits).weights}
}

func (h *horner) start(runs []run) {
	h.low = 0
	h.weights = h.weights[:0]
	h.runs = runs
	h.reach = span{0, 1}
	for _, r := range runs {
		h.reach = span{min(h.reach.from, r.scores.from), max(h.reach.to, r.scores.to)}
	}
}

// step multiplies by A and adds the next constant.
func (h *horner) step(constant *big.Int) {
	if len(h.weights) == 0 {
		h.weights = h.weights[:1]
		h.weights[0].Set(constant)
		return
	}
	old, next := h.weights, h.spare[:len(h.weights)+h.reach.size()-1]
	for i := range next {
		next[i].SetInt64(0)
	}
	// With running totals, a run of any length costs one subtraction for each weight.
	for i := 1; i < len(old); i++ {
		old[i].Add(&old[i], &old[i-1])
	}
	var window, product big.Int
	for _, r := range h.runs {
		into := next[r.scores.from-h.reach.from:]
		width := r.scores.size()
		plain := r.weight.BitLen() == 1
		for i := range len(old) + width - 1 {
			part := &old[min(i, len(old)-1)]
			if i >= width {
				part = window.Sub(part, &old[i-width])
			}
			if !plain {
				part = product.Mul(part, r.weight)
			}
			into[i].Add(&into[i], part)
		}
	}
	h.low += h.reach.from
	h.weights = next
	h.spare = old
	h.at(0).Add(h.at(0), constant)
}
