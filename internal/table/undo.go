package table

import (
	"cmp"
	"context"
	"maps"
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

// stepFor returns the action that a seat's undo or redo would act on.
func (t *Table) stepFor(seat string, kind Kind) (*action, error) {
	a := t.history.latest()
	if kind == Redo {
		a = last(t.history.undone)
	}
	switch {
	case a == nil:
		return nil, game.Refuse("Undo", "there is nothing to %s", kind)
	case seat != GM && seat != a.seat:
		return nil, game.Refuse("Undo", "that action is not yours; ask the GM to %s it", kind)
	}
	return a, nil
}

func (t *Table) step(seat string, kind Kind) *Undoable {
	a, err := t.stepFor(seat, kind)
	if err != nil {
		return nil
	}
	return &Undoable{strconv.Itoa(a.seq), a.String()}
}

// travel undoes or redoes an action by appending the values from before or after it.
func (t *Table) travel(ctx context.Context, r Request, kind Kind) (Entry, error) {
	a, err := t.stepFor(r.Seat, kind)
	if err != nil {
		return Entry{}, err
	}
	if r.Prompt != "" && r.Prompt != strconv.Itoa(a.seq) {
		return Entry{}, game.Refuse("Undo", "something else has happened since; look again before you %s", kind)
	}
	values, said := a.before, "Undone: "
	if kind == Redo {
		values, said = a.after, "Redone: "
	}
	events := slices.SortedFunc(maps.Values(values), func(a, b game.Event) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key))
	})
	next, err := t.rebuild(events)
	if err != nil {
		return Entry{}, err
	}
	entry := t.entry(r, kind, events, []game.Line{{Text: said + a.String(), Tone: game.Ruling, Secret: a.secret}})
	return entry, t.commit(ctx, entry, next)
}
