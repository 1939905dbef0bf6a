package grid

import "slices"

// A Walker finds shortest paths. It keeps its buffers, so that later searches allocate nothing.
type Walker struct {
	steps []int // by square: 0 unseen, -1 filled, otherwise steps from the start plus one
	queue []Square
}

// Steps returns the length of the shortest path around the filled squares, or false if there is none.
// A diagonal step cannot squeeze between two filled squares.
func (w *Walker) Steps(size Size, filled []Square, from, to Square) (int, bool) {
	if !size.Holds(to) || slices.Contains(filled, to) {
		return 0, false
	}
	if len(filled) == 0 {
		return from.To(to), true
	}
	w.steps = slices.Grow(w.steps[:0], size[0]*size[1])[:size[0]*size[1]]
	clear(w.steps)
	at := func(s Square) *int { return &w.steps[s[1]*size[0]+s[0]] }
	for _, s := range filled {
		*at(s) = -1
	}
	*at(from) = 1
	w.queue = append(w.queue[:0], from)
	for i := 0; i < len(w.queue); i++ {
		here := w.queue[i]
		if here == to {
			return *at(here) - 1, true
		}
		for _, step := range [...]Square{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			next := Square{here[0] + step[0], here[1] + step[1]}
			if !size.Holds(next) || *at(next) != 0 || *at(Square{here[0], next[1]}) < 0 && *at(Square{next[0], here[1]}) < 0 {
				continue
			}
			*at(next) = *at(here) + 1
			w.queue = append(w.queue, next)
		}
	}
	return 0, false
}

// Nearest returns the free square closest to a wanted one, or false if the map is full.
func (z Size) Nearest(wanted Square, free func(Square) bool) (Square, bool) {
	for ring := range max(z[0], z[1]) {
		for y := wanted[1] - ring; y <= wanted[1]+ring; y++ {
			for x := wanted[0] - ring; x <= wanted[0]+ring; x++ {
				if s := (Square{x, y}); s.To(wanted) == ring && z.Holds(s) && free(s) {
					return s, true
				}
			}
		}
	}
	return Square{}, false
}
