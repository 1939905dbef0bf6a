package grid_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/grid"
)

func draw(picture string) (size grid.Size, a, b grid.Square, filled []grid.Square) {
	for y, row := range strings.Split(picture, "/") {
		for x, mark := range strings.Fields(row) {
			size = grid.Size{x + 1, y + 1}
			switch mark {
			case "A":
				a = grid.Square{x, y}
			case "B":
				b = grid.Square{x, y}
			case "#":
				filled = append(filled, grid.Square{x, y})
			}
		}
	}
	return size, a, b, filled
}

func TestSightAndPaths(t *testing.T) {
	const noPath = -1
	for _, c := range []struct {
		picture string
		seen    bool
		steps   int
	}{
		{"A . . / . . . / . . B", true, 2},
		{"A # B", false, noPath},
		{"A . B #", true, 2},
		{"A # B / . . .", false, 2},
		{"A # B / . # . / . . .", false, 4},
		{"A # / . B", true, 1},
		{"A # / # B", false, noPath},
		{"# B / A #", false, noPath},
		{"A # . / . . B", false, 2},
		{". # . / # A . / . . B", true, 1},
	} {
		size, a, b, filled := draw(c.picture)
		for _, ends := range [][2]grid.Square{{a, b}, {b, a}} {
			blocked := slices.ContainsFunc(filled, func(s grid.Square) bool {
				other, squeezed := grid.Seam(s, ends[0], ends[1])
				return grid.Blocks(s, ends[0], ends[1]) || squeezed && slices.Contains(filled, other)
			})
			steps, ok := new(grid.Walker).Steps(grid.Ground{Size: size, Filled: filled}, ends[0], ends[1])
			if !ok {
				steps = noPath
			}
			if blocked == c.seen || steps != c.steps {
				t.Errorf("%s: seen %t in %d steps, want %t in %d", c.picture, !blocked, steps, c.seen, c.steps)
			}
		}
	}
}
