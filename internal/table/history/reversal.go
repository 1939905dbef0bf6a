package history

import (
	"cmp"
	"context"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// A Reversal is an undo, a rewind or a redo that is ready to be made.
type Reversal struct {
	Kind Kind
	// Actions are oldest first. There are none if there is nothing to do.
	Actions []*Action
}

// ReversalFor returns what an undo or a redo would do, as far as a seat knows.
func (h *History) ReversalFor(seat string, kind Kind) Reversal {
	known := h.KnownTo(seat)
	latest := known.Next(kind)
	switch {
	case latest == nil, kind == Redo && latest.undoneAt == 0 && audience.KnowsAll(seat):
		return Reversal{Kind: kind}
	case kind == Redo:
		return Reversal{Redo, known.lastUndone()}
	case latest.since == 0 && audience.KnowsAll(seat):
		return Reversal{Rewind, h.together(latest)}
	}
	return Reversal{Undo, []*Action{latest}}
}

// points returns, for each scene that a reversal changes, the entry whose preceding state it restores.
func (v Reversal) points() map[game.SceneID]int {
	points := map[game.SceneID]int{}
	for _, a := range slices.Backward(v.Actions) {
		for _, id := range a.Scenes {
			points[id] = cmp.Or(a.since, a.Seq)
			if v.Kind == Redo {
				points[id] = a.undoneAt
			}
		}
	}
	return points
}

// MayBeAskedBy reports whether a seat is the GM's, or did all of a reversal's actions.
func (v Reversal) MayBeAskedBy(seat string) bool {
	return seat == audience.GM || !slices.ContainsFunc(v.Actions, func(a *Action) bool { return a.Seat != seat })
}

// RewindTo returns what would undo an action that is done, with all that depends on it.
func (h *History) RewindTo(seq int) Reversal { return Reversal{Rewind, h.together(h.whole.Find(seq))} }

// EventsFor returns the events that make a reversal, by giving parts the values that they had before.
func (h *History) EventsFor(ctx context.Context, v Reversal) ([]state.Event, error) {
	points := v.points()
	sources := map[scenePart]int{}
	for part, seqs := range h.assigned {
		if seq, changed := points[part.Scene]; changed && seqs[len(seqs)-1] >= seq {
			sources[part] = h.before(part, seq)
		}
	}
	events, err := h.values(ctx, sources)
	slices.SortFunc(events, func(a, b state.Event) int {
		return cmp.Or(cmp.Compare(a.Scene, b.Scene), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key))
	})
	return slices.DeleteFunc(events, func(e state.Event) bool { return h.state[e.Scene].Holds(e) }), err
}
