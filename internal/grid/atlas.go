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
	pages  []*page // by square
	filled []int   // the pages that hold something
	// sheltered is set for each square that is beside a filled one or a wall.
	sheltered []bool
}

type page struct {
	listed        bool // in filled
	costs         []int32
	sight         []sight
	nearby, nooks []Spot
	// rings is where each number of steps starts in nearby.
	rings [Near + 2]int16
}

// mostRemembered bounds an atlas at about 80 MB, in squares of its pages.
const mostRemembered = 8 << 20

// Open turns to a ground, forgetting all if it differs from the last. Only its Filled squares may differ.
func (a *Atlas) Open(g Ground) {
	squares := g.Size[0] * g.Size[1]
	if len(a.pages) == squares && slices.Equal(g.Filled, a.ground.Filled) && len(a.filled)*squares < mostRemembered {
		return
	}
	for _, i := range a.filled {
		p := a.pages[i]
		*p = page{costs: p.costs[:0], sight: p.sight[:0], nearby: p.nearby[:0], nooks: p.nooks[:0]}
	}
	if len(a.pages) != squares || len(a.filled)*squares >= mostRemembered {
		a.pages = make([]*page, squares)
	}
	g.Filled = append(a.ground.Filled[:0], g.Filled...)
	a.ground = g
	a.filled = a.filled[:0]
	a.sheltered = slices.Grow(a.sheltered[:0], squares)[:squares]
	clear(a.sheltered)
	for _, shelters := range [...][]Square{g.Filled, g.Walls} {
		for _, shelter := range shelters {
			for at := range g.Size.Around(shelter, 1) {
				a.sheltered[a.index(at)] = true
			}
		}
	}
}

// shows reports whether the atlas is open at a ground.
func (a *Atlas) shows(g *Ground) bool {
	own := &a.ground
	return g.Size == own.Size && slices.Equal(g.Filled, own.Filled) && slices.Equal(g.Walls, own.Walls) && slices.Equal(g.Rough, own.Rough)
}

func (a *Atlas) index(s Square) int { return s[1]*a.ground.Size[0] + s[0] }

func (a *Atlas) page(s Square) *page {
	i := a.index(s)
	if a.pages[i] == nil {
		a.pages[i] = &page{}
	}
	p := a.pages[i]
	if !p.listed {
		a.filled = append(a.filled, i)
		p.listed = true
	}
	return p
}

const noWay = math.MaxInt32 - 1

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
		p.costs = slices.Grow(p.costs, len(a.pages))
		for _, c := range a.walker.cells {
			p.costs = append(p.costs, cmp.Or(c.cost, noWay+1)-1)
		}
	}
	return Costs{p.costs, a.ground.Size[0]}
}

// Approach returns the free square within some steps of one that is fewest from a goal, or false if none is nearer.
func (a *Atlas) Approach(from, goal Square, steps int, free func(Square) bool) (best Square, ok bool) {
	out, back, size := a.Costs(from), a.Costs(goal), a.ground.Size
	least, cheapest := back.At(from), 0
	for y := max(0, from[1]-steps); y <= min(size[1]-1, from[1]+steps); y++ {
		costs, lefts := out.steps[y*size[0]:], back.steps[y*size[0]:]
		for x := max(0, from[0]-steps); x <= min(size[0]-1, from[0]+steps); x++ {
			if left, cost := int(lefts[x]), int(costs[x]); left <= least && cost <= steps && (left < least || cost < cheapest) && free(Square{x, y}) {
				best = Square{x, y}
				ok = true
				least = left
				cheapest = cost
			}
		}
	}
	return best, ok
}
