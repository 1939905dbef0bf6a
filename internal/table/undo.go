package table

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
)

// An Undoable is an action that can be undone or redone.
type Undoable struct {
	// Prompt goes with the undo or redo line, so that it is refused if something else has happened since.
	Prompt string `json:"prompt"`
	Text   string `json:"text"`
}

// step returns what a seat's undo or redo would act on, as far as it knows.
func (t *Table) step(seat string, kind Kind) *Undoable {
	known := t.history.knownTo(seat)
	if a := known.next(kind); a != nil && (seat == GM || seat == a.seat) {
		return &Undoable{strconv.Itoa(known.moves), t.summary(a)}
	}
	return nil
}

// summary is the line that says most about an action: how it came out, or else its first.
func (t *Table) summary(a *action) string {
	lines := slices.DeleteFunc(t.lines(a.entries()), func(l game.Line) bool { return l.Secret && !a.secret })
	if len(lines) == 0 {
		return "an action that is waiting for an answer"
	}
	return lines[max(0, slices.IndexFunc(lines, func(l game.Line) bool { return l.Tone == game.Success || l.Tone == game.Failure }))].Text
}

// travel undoes or redoes an action by appending the values from before or after it.
func (t *Table) travel(ctx context.Context, r Request, kind Kind) (Entry, error) {
	known := t.history.knownTo(r.Seat)
	a := known.next(kind)
	switch {
	case a == nil:
		return Entry{}, game.Refuse("Undo", "there is nothing to %s", kind)
	case r.Seat != GM && r.Seat != a.seat:
		return Entry{}, game.Refuse("Undo", "that action is not yours; ask the GM to %s it", kind)
	case r.Prompt != "" && r.Prompt != strconv.Itoa(known.moves):
		return Entry{}, game.Refuse("Undo", "something else has happened since; look again before you %s", kind)
	case a != t.history.whole.next(kind): // a secret action is in the way
		return Entry{}, game.Refuse("Undo", "it is too late for that; ask the GM to %s it", kind)
	}
	events, err := t.around(ctx, a, kind)
	if err != nil {
		return Entry{}, &SaveError{err}
	}
	next, err := t.rebuild(events)
	if err != nil {
		return Entry{}, err
	}
	said := map[Kind]string{Undo: "Undone: ", Redo: "Redone: "}[kind]
	entry := t.entry(r, kind, events, []game.Line{{Text: said + t.summary(a), Tone: game.Ruling, Secret: a.secret}})
	return entry, t.commit(ctx, entry, next)
}

// around reads the values that an action's parts had before it, for an undo, or else after it.
func (t *Table) around(ctx context.Context, a *action, kind Kind) ([]game.Event, error) {
	sources := map[game.Part]int{}
	for _, seq := range a.entries() {
		e, err := t.storedAt(ctx, seq)
		if err != nil {
			return nil, err
		}
		for _, event := range e.Events {
			if _, found := sources[event.Part]; kind == Redo {
				sources[event.Part] = seq
			} else if !found {
				sources[event.Part] = t.history.before(event.Part, seq)
			}
		}
	}
	events, err := t.values(ctx, sources)
	slices.SortFunc(events, func(a, b game.Event) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key)) })
	return events, err
}
