package scene

import "github.com/referee-rpg/referee/internal/engine/grid"

// Route lists the squares that a token crosses on the shortest walk to another.
func (b *Board) Route(t *Token, to grid.Square, filled []grid.Square) []grid.Square {
	return b.RouteOver(b.Ground(filled), t, to)
}

// RouteOver is Route for someone to whom the ground is not as it is to others.
func (b *Board) RouteOver(ground grid.Ground, t *Token, to grid.Square) []grid.Square {
	return b.walker.Path(ground, t.At, to)
}
