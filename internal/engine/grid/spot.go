package grid

import (
	"cmp"
	"slices"
)

// A Spot is a square with the steps to it. Unlike a Square it fits in registers, which the loops over many depend on.
type Spot struct{ x, y, steps int16 }

// SpotOf returns a square as a Spot, no steps away.
func SpotOf(s Square) Spot { return Spot{x: int16(s[0]), y: int16(s[1])} } //nolint:gosec // within MaxSide

// To returns the number of squares to another, as Square.To does.
func (s Spot) To(other *Square) int { return span(int(s.x)-other[0], int(s.y)-other[1]) }

func (g *Ground) index(s Spot) int { return int(s.y)*g.Size[0] + int(s.x) }

// At returns the square.
func (s Spot) At() Square { return Square{int(s.x), int(s.y)} }

// Steps returns the cost of the way there.
func (s Spot) Steps() int { return int(s.steps) }

// Near is the most steps to a Spot.
const Near = 16

// Nearby lists the squares that are between two numbers of steps from one, the nearest first, good
// until the next Open. Neither number may be more than Near.
func (a *Cache) Nearby(from Square, fewest, most int) []Spot {
	p := a.listNearby(from)
	return p.nearby[p.rings[fewest]:p.rings[most+1]]
}

// ByCover lists in the same way the squares Near one that are beside a filled square or a wall.
func (a *Cache) ByCover(from Square) []Spot { return a.listNearby(from).byCover }

func (a *Cache) listNearby(from Square) *fromSquare {
	p := a.entry(from)
	if len(p.nearby) > 0 {
		return p
	}
	costs := a.Costs(from)
	p.nearby = slices.Grow(p.nearby, min(len(a.entries), (2*Near+1)*(2*Near+1)))
	for at := range a.ground.Size.Around(from, Near) {
		if steps := costs.At(at); steps <= Near {
			p.nearby = append(p.nearby, Spot{int16(at[0]), int16(at[1]), int16(steps)}) //nolint:gosec // within MaxSide
		}
	}
	// Of squares as many steps away, those in a straighter line come first.
	bend := func(s Spot) int { return abs(s.At()[0]-from[0]) + abs(s.At()[1]-from[1]) }
	slices.SortStableFunc(p.nearby, func(s, t Spot) int { return cmp.Or(s.Steps()-t.Steps(), bend(s)-bend(t)) })
	for _, spot := range p.nearby {
		for steps := spot.Steps() + 1; steps < len(p.rings); steps++ {
			p.rings[steps]++
		}
		if a.sheltered[a.index(spot.At())] {
			p.byCover = append(p.byCover, spot)
		}
	}
	return p
}
