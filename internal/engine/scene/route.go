package scene

import "github.com/referee-rpg/referee/internal/engine/grid"

// Route lists the squares that a token crosses on the shortest walk to another.
func (b *Board) Route(t *Token, to grid.Square, ground grid.Ground) []grid.Square {
	return b.walker.Path(ground, t.At, to)
}
