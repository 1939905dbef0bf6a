package grid

import (
	"cmp"
	"math"
	"slices"
)

// An Atlas remembers the paths and lines of sight of one Ground, each found when it is first wanted.
type Atlas struct {
	ground Ground
	walker Walker
	pages  []page // by square
	filled []int  // the pages that hold something
}

type page struct {
	costs []int32
	sight []sight
}

type sight uint8

const (
	unknown sight = iota
	seen
	hidden
)

// mostRemembered bounds an atlas at about 40 MB, in squares of its pages.
const mostRemembered = 8 << 20

// Open turns to a ground, forgetting all if it differs from the last. Only its Filled squares may differ.
func (a *Atlas) Open(g Ground) {
	squares := g.Size[0] * g.Size[1]
	if len(a.pages) == squares && slices.Equal(g.Filled, a.ground.Filled) && len(a.filled)*squares < mostRemembered {
		return
	}
	for _, i := range a.filled {
		a.pages[i] = page{a.pages[i].costs[:0], a.pages[i].sight[:0]}
	}
	if len(a.pages) != squares || len(a.filled)*squares >= mostRemembered {
		a.pages = make([]page, squares)
	}
	g.Filled = append(a.ground.Filled[:0], g.Filled...)
	a.ground, a.filled = g, a.filled[:0]
}

func (a *Atlas) index(s Square) int { return s[1]*a.ground.Size[0] + s[0] }

func (a *Atlas) page(s Square) *page {
	p := &a.pages[a.index(s)]
	if len(p.costs)+len(p.sight) == 0 {
		a.filled = append(a.filled, a.index(s))
	}
	return p
}

// Costs is the steps from one square to each of the others.
type Costs struct {
	steps []int32
	width int
}

// At returns the steps to a square, which are more than any path has if there is no way.
func (c Costs) At(s Square) int { return int(c.steps[s[1]*c.width+s[0]]) }

// Costs returns the steps from a square, good until the next Open.
func (a *Atlas) Costs(from Square) Costs {
	p := a.page(from)
	if len(p.costs) == 0 {
		a.walker.Flood(a.ground, from, math.MaxInt32)
		for _, c := range a.walker.cells {
			p.costs = append(p.costs, cmp.Or(c.cost, math.MaxInt32)-1)
		}
	}
	return Costs{p.costs, a.ground.Size[0]}
}

// Sees reports whether there is a line of sight between two squares. Keep to few of the first, since each takes a page.
func (a *Atlas) Sees(from, to Square) bool {
	if len(a.ground.Filled)+len(a.ground.Walls) == 0 {
		return true
	}
	p := a.page(from)
	if len(p.sight) == 0 {
		p.sight = slices.Grow(p.sight, len(a.pages))[:len(a.pages)]
		clear(p.sight)
	}
	line := &p.sight[a.index(to)]
	if *line == unknown {
		if *line = seen; Hides(a.ground.Filled, to, from) || Hides(a.ground.Walls, to, from) {
			*line = hidden
		}
	}
	return *line == seen
}
