package table

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// eventsOf works out the values that undo or redo an action.
func (t *Table) eventsOf(ctx context.Context, kind Kind, a *action) (events []game.Event, err error) {
	if h := &t.history; kind == Undo && a == h.whole.next(Undo) && 0 < a.since && a.since <= h.tangled {
		events, err = t.rewind(ctx, a.since) // which leaves no trace of any merge since
	} else {
		events, err = t.retrace(ctx, kind, a)
	}
	slices.SortFunc(events, func(a, b game.Event) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key)) })
	return events, err
}

// rewind returns every part to the value that it had before an entry.
func (t *Table) rewind(ctx context.Context, seq int) ([]game.Event, error) {
	sources := map[game.Part]int{}
	for part, seqs := range t.history.assigned {
		if seqs[len(seqs)-1] >= seq {
			sources[part] = t.history.before(part, seq)
		}
	}
	events, err := t.values(ctx, sources)
	return t.history.state.Changes(events), err
}

// retrace takes an action's own steps back, or again.
func (t *Table) retrace(ctx context.Context, kind Kind, a *action) ([]game.Event, error) {
	entries, values := a.entries(), game.State{}
	if kind == Undo {
		slices.Reverse(entries)
	}
	for _, seq := range entries {
		steps, err := t.stepsAt(ctx, seq)
		if err != nil {
			return nil, err
		}
		for _, s := range steps {
			now, ok := values[s.to.Part]
			if !ok {
				now = t.history.state[s.to.Part]
			}
			if kind == Undo {
				s.from, s.to = s.to, s.from
			}
			if values[s.to.Part], err = s.apply(now, !a.secret); err != nil {
				return nil, err
			}
		}
	}
	return slices.Collect(maps.Values(values)), nil
}

// stepsAt reads what one entry did to each of its parts.
func (t *Table) stepsAt(ctx context.Context, seq int) (steps []step, err error) {
	e, err := t.storedAt(ctx, seq)
	if err != nil {
		return nil, err
	}
	after, sources := game.State{}, map[game.Part]int{}
	for _, event := range e.Events {
		after[event.Part], sources[event.Part] = event, t.history.before(event.Part, seq)
	}
	before, err := t.values(ctx, sources)
	for _, event := range before {
		steps = append(steps, step{event, after[event.Part]})
	}
	return steps, err
}

// A step is one part going from one value to another.
type step struct{ from, to game.Event }

// apply takes the step from the value that the part has now. That differs from where the step began only
// when a player's undo or redo has reached past a secret action, which it must, or its refusal would give
// that away. The two then keep their own fields of a character. Where both have set one thing, the
// public action prevails.
func (s step) apply(now game.Event, prevails bool) (game.Event, error) {
	if bytes.Equal(now.Data, s.from.Data) {
		return s.to, nil
	}
	var from, to, fields map[string]json.RawMessage
	if s.to.Key == "" || !readFields(s.from, &from) || !readFields(s.to, &to) || !readFields(now, &fields) {
		if prevails || s.to.Data == nil {
			return s.to, nil
		}
		return game.Event{Part: s.to.Part, Version: now.Version, Data: now.Data}, nil
	}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(from)), slices.Collect(maps.Keys(to))) {
		if !bytes.Equal(from[name], to[name]) && (prevails || bytes.Equal(fields[name], from[name])) {
			fields[name] = to[name]
		}
	}
	maps.DeleteFunc(fields, func(_ string, value json.RawMessage) bool { return value == nil })
	data, err := json.Marshal(fields)
	return game.Event{Part: now.Part, Version: now.Version, Data: data}, err
}

// readFields reports whether an event's value is an object.
func readFields(e game.Event, fields *map[string]json.RawMessage) bool {
	return json.Unmarshal(e.Data, fields) == nil && *fields != nil
}
