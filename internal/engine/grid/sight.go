package grid

import (
	"slices"
)

// Hides reports whether any of some filled squares stands between two others, or closes the corner that the line squeezes through.
func Hides(filled []Square, from, to Square) bool {
	box := BoxOf(from, to)
	for _, s := range filled {
		if !box.Holds(&s) {
			continue
		}
		if Blocks(s, from, to) {
			return true
		}
		if other, squeezed := Seam(s, from, to); squeezed && other != to && s != to && slices.Contains(filled, other) {
			return true
		}
	}
	return false
}

// Blocks reports whether a filled square stands in the straight line between the centres of two
// others. A line that only touches its corner passes.
func Blocks(filled, from, to Square) bool {
	if filled == from || filled == to {
		return false
	}
	for axis := range filled {
		if filled[axis] < min(from[axis], to[axis]) || filled[axis] > max(from[axis], to[axis]) {
			return false
		}
	}
	dx, dy := to[0]-from[0], to[1]-from[1]
	offset := dx*(filled[1]-from[1]) - dy*(filled[0]-from[0])
	return 2*abs(offset) < abs(dx)+abs(dy)
}

// Seam returns the other square that, filled along with this one, would close the corner through
// which the line squeezes. Without it, a diagonal wall could be seen through.
func Seam(filled, from, to Square) (Square, bool) {
	dx, dy := to[0]-from[0], to[1]-from[1]
	offset := dx*(filled[1]-from[1]) - dy*(filled[0]-from[0])
	if dx == 0 || dy == 0 || 2*abs(offset) != abs(dx)+abs(dy) {
		return Square{}, false
	}
	across := Square{filled[0] + sign(offset)*sign(dy), filled[1] - sign(offset)*sign(dx)}
	for axis := range filled {
		corner := filled[axis] + across[axis]
		if corner < 2*min(from[axis], to[axis]) || corner > 2*max(from[axis], to[axis]) {
			return Square{}, false
		}
	}
	return across, true
}
