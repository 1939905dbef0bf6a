package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// Refill copies a list into the memory of another.
func Refill[S ~[]T, T any](memory, from S) S { return append(memory[:0], from...) }

// Copy makes one stage equal to another, along with a game's combatants, reusing the memory of both.
// The function copies one combatant, and returns the figure in it.
func Copy[C any](to, from *Stage, combatants, originals []*C, copyOne func(to, from *C) *Figure) []*C {
	ranges, order := Refill(to.Ranges, from.Ranges), Refill(to.Order, from.Order)
	to.Figures, to.Floor, to.Queue = Refill(to.Figures, from.Figures), from.Floor, from.Queue
	to.Ranges, to.Order = ranges, order
	for i, original := range originals {
		if i == len(combatants) {
			combatants = append(combatants, new(C))
		}
		if combatants[i] != original {
			to.Figures[i] = copyOne(combatants[i], original)
		}
	}
	return combatants[:len(originals)]
}

// Clone returns memory for Copy that shares the departed with the original. A campaign gathers
// hundreds of those, and would be slower for each if they were copied and saved with every command.
func Clone[C any](s *Stage, originals []*C) []*C {
	combatants := slices.Clone(originals)
	for i, f := range s.Figures {
		if !f.Departed() {
			combatants[i] = new(C)
		}
	}
	return combatants
}

// Recall stops sharing one who has departed, and returns its figure, which is then among the hidden.
func Recall[C any](s *Stage, combatants []*C, who game.ID, copyOne func(to, from *C) *Figure) *Figure {
	shared := combatants[who-1]
	combatants[who-1] = new(C)
	s.Figures[who-1] = copyOne(combatants[who-1], shared)
	s.Figures[who-1].Hidden = true
	return s.Figures[who-1]
}
