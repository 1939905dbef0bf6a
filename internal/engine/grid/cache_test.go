package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/grid"
)

func TestAnAtlasAgreesWithASearchAndWithSightFromEitherEnd(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	square := func() grid.Square { return grid.Square{r.IntN(7), r.IntN(5)} }
	g := grid.Ground{Size: grid.Size{7, 5}, Walls: []grid.Square{{3, 0}, {3, 1}, {4, 2}}, Rough: []grid.Square{{1, 1}, {1, 2}}}
	var cache grid.Cache
	var searcher grid.Walker
	reader := grid.Walker{Cache: &cache}
	for round := range 2000 {
		if g.Filled = []grid.Square{square(), square(), square(), square(), square()}; round%4 > 0 {
			cache.Open(g) // otherwise it is out of date, and must be ignored
		}
		from, to := square(), square()
		if closed := slices.Concat(g.Filled, g.Walls); slices.Contains(closed, from) || slices.Contains(closed, to) {
			continue
		}
		want, open := searcher.Steps(g, from, to)
		if got, ok := reader.Steps(g, from, to); got != want || ok != open {
			t.Fatalf("%v to %v round %v takes %d, %v; want %d, %v", from, to, g.Filled, got, ok, want, open)
		}
		cache.Open(g)
		hidden := grid.Hides(g.Filled, from, to) || grid.Hides(g.Walls, from, to)
		if cache.Sees(from, to) == hidden || cache.Sees(to, from) == hidden {
			t.Fatalf("%v and %v past %v: want hidden to be %v both ways", from, to, g.Filled, hidden)
		}
		near := cache.Nearby(from, 2, 3)
		listed := slices.ContainsFunc(near, func(s grid.Spot) bool { return s.At() == to && s.Steps() == want })
		if listed != (want == 2 || want == 3) || !slices.IsSortedFunc(near, func(a, b grid.Spot) int { return a.Steps() - b.Steps() }) {
			t.Fatalf("%v is %d steps from %v, and those 2 or 3 away are %v", to, want, from, near)
		}
	}
}
