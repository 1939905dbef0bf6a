package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
)

// A trip is all that decides where a figure can go: near metres freely, and up to far metres at a cost.
type trip struct {
	ground    grid.Ground
	occupied  []grid.Square
	from      grid.Square
	near, far int
}

// Outlook shows where a figure can go, within some metres freely and within more at a cost, and how the game sights each of the others.
func (s *Stage) Outlook(v game.Viewer, f *Figure, filled []grid.Square, near, far int, sight func(*Figure) game.Sighting) *game.Outlook {
	if !s.Mapped() {
		return nil
	}
	present := s.Present()
	occupied := names.Of(present, func(f *Figure) grid.Square { return f.At })
	t := trip{s.Ground(slices.Clone(filled)), occupied, f.At, near, far}
	reach := v.Watch.Reach(t, func() game.Reach { return t.reach(&s.walker) })
	others := slices.DeleteFunc(present, func(other *Figure) bool { return other == f })
	return &game.Outlook{Near: reach.Near, Far: reach.Far, Sightings: names.Of(others, sight)}
}

func (t *trip) reach(walker *grid.Walker) (reach game.Reach) {
	squares := t.far / grid.Metres
	walker.Flood(t.ground, t.from, squares)
	for at := range t.ground.Size.Around(t.from, squares) {
		switch steps, reached := walker.Cost(at); {
		case !reached || slices.Contains(t.occupied, at):
		case steps*grid.Metres <= t.near:
			reach.Near = append(reach.Near, at)
		default:
			reach.Far = append(reach.Far, at)
		}
	}
	return reach
}
