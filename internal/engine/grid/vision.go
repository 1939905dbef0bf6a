package grid

import (
	"math"
	"sync"
)

// Vision returns the cells whose centres can be seen from any of some squares, past the barriers and some filled squares.
func Vision(size Size, b *Barriers, filled []Square, from ...Square) Cells {
	cells := newCells(size)
	h := horizons.Get().(*horizon)
	defer horizons.Put(h)
	for _, square := range from {
		eye := square.Centre()
		*h = horizon{}
		if b != nil {
			for _, s := range b.opaque {
				h.add(eye, s)
			}
		}
		for _, s := range filled {
			x, y := float64(s[0]), float64(s[1])
			h.add(eye, Segment{{x, y}, {x + 1, y + 1}}) // the diagonals cast the same shadow as the square
			h.add(eye, Segment{{x + 1, y}, {x, y + 1}})
		}
		for face := range h {
			h.mark(cells, eye, face)
		}
	}
	return cells
}

// slicesAFace is how finely a horizon divides each quarter turn. At 100 squares away, a slice is a tenth of a square wide.
const slicesAFace = 2048

// A horizon holds how near the nearest wall is in every direction from an eye. It has four faces, which look east, west, south and
// north. Each is divided into slices by the ratio of the distance sideways to the distance ahead.
//
// Nearness is one over the distance ahead, so 0 means that no wall is there. Along a straight wall it changes evenly with that ratio.
// A slice takes the greatest nearness anywhere within it, so an error can only hide a cell, and never show one.
type horizon [4][slicesAFace]float64

// horizons holds spare ones. On the stack, each would leave its goroutine holding 128 kB.
var horizons = sync.Pool{New: func() any { return new(horizon) }}

// facing returns a face's axis, and whether it looks up or down that axis.
func facing(face int) (axis int, direction float64) { return face / 2, float64(1 - face%2*2) }

func sliceAt(ratio float64) int { return min(slicesAFace-1, max(0, int((ratio+1)*(slicesAFace/2)))) }

func ratioAt(slice int) float64 { return float64(slice)/(slicesAFace/2) - 1 }

func (h *horizon) add(eye Point, wall Segment) {
	for face := range h {
		axis, direction := facing(face)
		var seen Segment // each end as its distance ahead, and its distance sideways
		for i, end := range wall {
			seen[i] = Point{(end[axis] - eye[axis]) * direction, end[1-axis] - eye[1-axis]}
		}
		if seen, ok := inView(seen); ok {
			h.addInView(face, seen)
		}
	}
}

// inView returns the part of a wall that is no farther sideways than it is ahead.
func inView(wall Segment) (Segment, bool) {
	const nearest = 1e-6 // a wall through the eye itself would divide by zero
	from, to := 0.0, 1.0
	for _, side := range [...]float64{1, -1} {
		start, end := wall[0][0]+side*wall[0][1]-nearest, wall[1][0]+side*wall[1][1]-nearest
		switch {
		case start < 0 && end < 0:
			return wall, false
		case start < 0:
			from = max(from, start/(start-end))
		case end < 0:
			to = min(to, start/(start-end))
		}
	}
	return Segment{wall.At(from), wall.At(to)}, from <= to
}

func (h *horizon) addInView(face int, wall Segment) {
	if wall[0][1]*wall[1][0] > wall[1][1]*wall[0][0] {
		wall[0], wall[1] = wall[1], wall[0]
	}
	firstRatio, firstNearness := wall[0][1]/wall[0][0], 1/wall[0][0]
	lastRatio, lastNearness := wall[1][1]/wall[1][0], 1/wall[1][0]
	slope := (lastNearness - firstNearness) / (lastRatio - firstRatio)
	last := sliceAt(lastRatio)
	entering := firstNearness
	for slice := sliceAt(firstRatio); slice <= last; slice++ {
		leaving := lastNearness
		if slice < last {
			leaving = firstNearness + slope*(ratioAt(slice+1)-firstRatio)
		}
		if nearness := &h[face][slice]; entering > *nearness || leaving > *nearness {
			*nearness = max(entering, leaving)
		}
		entering = leaving
	}
}

// mark adds the cells that one face sees, a row at a time going away from the eye.
func (h *horizon) mark(cells Cells, eye Point, face int) {
	axis, direction := facing(face)
	farthest := math.Inf(1)
	for _, nearness := range &h[face] {
		if nearness < farthest {
			farthest = nearness
		}
	}
	var middle, sides [2]int
	middle[0], middle[1] = cellAt(eye)
	sides[0], sides[1] = cells.width(), cells.height()
	for row := 0; ; row++ {
		ahead := float64(row) + 0.5 // in cells
		nearness := CellsASide / ahead
		var cell [2]int
		cell[axis] = middle[axis] + int(math.Floor(ahead*direction))
		if nearness <= farthest || cell[axis] < 0 || cell[axis] >= sides[axis] {
			return
		}
		for sideways := max(-row-1, -middle[1-axis]); sideways <= min(row, sides[1-axis]-1-middle[1-axis]); sideways++ {
			if nearness > h[face][sliceAt((float64(sideways)+0.5)/ahead)] {
				cell[1-axis] = middle[1-axis] + sideways
				cells.add(cell[0], cell[1])
			}
		}
	}
}
