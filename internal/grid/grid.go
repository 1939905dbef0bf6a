// Package grid measures distance, paths and sight on a map of squares.
package grid

import (
	"fmt"
	"iter"
	"slices"
)

// Metres is the side of one square.
const Metres = 2

// MaxSide is the most squares along one side of a map.
const MaxSide = 500

// A Square is a place on the map, as [x, y] from the top left.
type Square [2]int

func (s Square) String() string { return fmt.Sprintf("%d,%d", s[0], s[1]) }

// To returns the number of squares to another. A diagonal step counts as one.
func (s Square) To(other Square) int { return span(s[0]-other[0], s[1]-other[1]) }

func span(dx, dy int) int { return max(dx, -dx, dy, -dy) }

// A Size is the width and height of a map, in squares.
type Size [2]int

// Holds reports whether the square is on the map.
func (z Size) Holds(s Square) bool { return 0 <= s[0] && s[0] < z[0] && 0 <= s[1] && s[1] < z[1] }

// A Box is a rectangle of squares. Nothing outside the one between two squares can hide them from each other.
type Box struct{ left, top, right, bottom int }

// BoxOf returns the box that has two squares as opposite corners.
func BoxOf(a, b Square) Box {
	return Box{min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])}
}

// Holds reports whether the square is in the box.
func (b Box) Holds(s *Square) bool {
	return (s[0]-b.left)|(b.right-s[0])|(s[1]-b.top)|(b.bottom-s[1]) >= 0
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

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(1, max(-1, n)) }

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

// Around yields the squares of the map within some steps of one.
func (z Size) Around(centre Square, steps int) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for y := max(0, centre[1]-steps); y <= min(z[1]-1, centre[1]+steps); y++ {
			for x := max(0, centre[0]-steps); x <= min(z[0]-1, centre[0]+steps); x++ {
				if !yield(Square{x, y}) {
					return
				}
			}
		}
	}
}
