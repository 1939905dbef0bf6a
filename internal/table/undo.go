package table

import (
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

// undoable returns what a seat's undo or redo would act on, as far as it knows.
func (t *Table) undoable(seat string, kind Kind) *Undoable {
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
	}
	events, err := t.eventsOf(ctx, kind, a)
	if err != nil {
		return Entry{}, &SaveError{err}
	}
	next, err := t.gameWith(events)
	if err != nil {
		return Entry{}, err
	}
	said := map[Kind]string{Undo: "Undone: ", Redo: "Redone: "}[kind]
	lines := []game.Line{{Text: said + t.summary(a), Tone: game.Ruling, Secret: a.secret}}
	if a.secret && !slices.Equal(inSight(t.game), inSight(next)) {
		lines = append(lines, game.Line{Text: "The GM changes who is here.", Tone: game.Ruling})
	}
	entry := t.entry(r, kind, events, lines)
	return entry, t.commit(ctx, entry, next)
}

func inSight(g game.Game) []game.Member {
	return slices.DeleteFunc(g.Cast(), func(m game.Member) bool { return m.Hidden })
}

func (t *Table) gameWith(events []game.Event) (game.Game, error) {
	if slices.ContainsFunc(events, isPacks) {
		return t.reopen(events)
	}
	return t.game.With(t.history.state, events)
}
