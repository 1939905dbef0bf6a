package state

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// A drawing is one part of a view, with what it was drawn from.
type drawing[In, Out any] struct {
	inputs In
	part   Out
}

// Redraw returns a part of a sheet or a scene that is slow to draw. A Watch, which may be nil, keeps one part for each type of
// inputs, and that is used again while the inputs are the Same. So they must hold all that the drawing reads,
// and neither they nor the part may be changed afterwards.
func Redraw[In, Out any](w *game.Watch, inputs In, draw func() Out) Out {
	if w == nil {
		return draw()
	}
	last, found := keptIn[drawing[In, Out]](w)
	if !found || !Same(last.inputs, inputs) {
		last.part = draw()
	}
	last.inputs = inputs // even if they are the same, since the earlier ones hold on to an earlier game
	return last.part
}

// Reuse returns a copy of a list. A Watch, which may be nil, keeps one copy for each type of item, and that is used again while
// the list is the Same. So the copy may not be changed.
func Reuse[T any](w *game.Watch, list []T) []T {
	if w == nil {
		return slices.Clone(list)
	}
	last, _ := keptIn[[]T](w)
	if !Same(*last, list) {
		*last = slices.Clone(list)
	}
	return *last
}

// keptIn returns the value of one type that a Watch keeps, which is added if it is not found.
func keptIn[T any](w *game.Watch) (value *T, found bool) {
	for _, kept := range w.Drawings {
		if value, found = kept.(*T); found {
			return value, true
		}
	}
	value = new(T)
	w.Drawings = append(w.Drawings, value)
	return value, false
}
