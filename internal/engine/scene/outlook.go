package scene

import (
	"slices"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/view"
)

// A trip is all that decides where a token can go: near metres freely, and up to far metres at a cost. The ground is exported so
// that state.Same looks inside it.
type trip struct {
	Ground    grid.Ground
	occupied  []grid.Square
	from      grid.Square
	near, far int
}

// Outlook shows where a token can go, within some metres freely and within more at a cost, and how the game sights each of the others.
// A watching viewer keeps the ground, so its lists must not be changed afterwards.
func (b *Board) Outlook(v game.Viewer, token *Token, ground grid.Ground, near, far int, sight func(*Token) view.Sighting) *view.Outlook {
	if !b.Mapped() {
		return nil
	}
	present := b.Present()
	var occupied []grid.Square
	for _, other := range present {
		if other != token || token.Wider == 0 {
			occupied = slices.AppendSeq(occupied, other.squares(other.At))
		}
	}
	t := trip{ground, occupied, token.At, near, far}
	outlook := state.Redraw(v.Watch, t, t.reach)
	others := slices.DeleteFunc(present, func(other *Token) bool { return other == token })
	outlook.Sightings = names.Of(others, sight)
	return &outlook
}

// A survey is the memory in which a reach is worked out.
type survey struct {
	grid.Walker
	near, far []grid.Square
}

var surveys = sync.Pool{New: func() any { return &survey{} }}

// reach returns an outlook with no sightings.
func (t trip) reach() view.Outlook {
	s := surveys.Get().(*survey)
	defer surveys.Put(s)
	s.near = s.near[:0]
	s.far = s.far[:0]
	squares := t.far / grid.Metres
	s.Flood(t.Ground, t.from, squares)
	for at := range t.Ground.Size.Around(t.from, squares) {
		switch steps, reached := s.Cost(at); {
		case !reached || slices.Contains(t.occupied, at):
		case steps*grid.Metres <= t.near:
			s.near = append(s.near, at)
		default:
			s.far = append(s.far, at)
		}
	}
	return view.Outlook{Near: append([]grid.Square(nil), s.near...), Far: append([]grid.Square(nil), s.far...)}
}
