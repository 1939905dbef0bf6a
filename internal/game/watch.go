package game

import "github.com/referee-rpg/referee/internal/grid"

// A Watch belongs to a screen that is sent a sheet after every command. It remembers the parts that are slow to
// draw, since most commands leave them as they were. A nil Watch remembers nothing.
//
// Each part is drawn again unless its inputs are the Same as last time. The inputs must hold all that the
// drawing reads, and neither they nor the part may be changed afterwards.
type Watch struct {
	sections memo[[]Section]
	reach    memo[Reach]
}

// A Reach is the Near and the Far of an Outlook.
type Reach struct{ Near, Far []grid.Square }

// Sections returns some sections of the sheet.
func (w *Watch) Sections(inputs any, draw func() []Section) []Section {
	if w == nil {
		return draw()
	}
	return w.sections.of(inputs, draw)
}

// Reach returns where the character can go.
func (w *Watch) Reach(inputs any, draw func() Reach) Reach {
	if w == nil {
		return draw()
	}
	return w.reach.of(inputs, draw)
}

type memo[T any] struct {
	inputs any
	value  T
}

func (m *memo[T]) of(inputs any, draw func() T) T {
	if !Same(m.inputs, inputs) {
		m.value = draw()
	}
	m.inputs = inputs // even if they are the same, since the earlier ones hold on to an earlier game
	return m.value
}
