package table

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/text"
)

// An Undoable is an action that can be undone or redone.
type Undoable struct {
	// Prompt goes with the undo or redo line, so that it is refused if something else has happened since.
	Prompt string   `json:"prompt"`
	Text   string   `json:"text"`
	Also   []string `json:"also,omitempty" doc:"The secret actions that go along with it"`
}

// A reversal is an undo, a rewind or a redo that is ready to be made.
type reversal struct {
	kind Kind
	// actions are oldest first.
	actions []*action
}

// reversalOf returns what the GM's undo or redo would do. It has no actions if there is nothing to do.
func (h *history) reversalOf(kind Kind) reversal {
	latest := h.whole.next(kind)
	switch {
	case latest == nil, kind == Redo && latest.undoneAt == 0:
		return reversal{kind: kind}
	case kind == Undo && latest.since == 0:
		kind = Rewind
	}
	return reversal{kind, h.objects(kind, GM)}
}

// point returns the entry whose preceding state the reversal restores.
func (v reversal) point() int {
	if v.kind == Redo {
		return v.actions[0].undoneAt
	}
	return v.actions[0].since
}

// allBy reports whether one seat did all of its actions.
func (v reversal) allBy(seat string) bool {
	return !slices.ContainsFunc(v.actions, func(a *action) bool { return a.seat != seat })
}

// undoable returns what a seat's undo or redo would act on, as far as it knows.
func (t *Table) undoable(seat string, kind Kind) *Undoable {
	known := t.history.knownTo(seat)
	v := t.reversalFor(seat, kind)
	if len(v.actions) == 0 || seat != GM && !v.allBy(seat) {
		return nil
	}
	return &Undoable{Prompt: strconv.Itoa(known.moves), Text: t.summary(v.actions[0]), Also: names.Of(v.actions[1:], t.summary)}
}

// reversalFor is reversalOf as a seat sees it. A player knows of no secret action.
func (t *Table) reversalFor(seat string, kind Kind) reversal {
	if knowsAll(seat) {
		return t.history.reversalOf(kind)
	}
	return reversal{kind, t.history.objects(kind, seat)}
}

// summary is the line that says most about an action: how it came out, or else its first.
func (t *Table) summary(a *action) string {
	lines := slices.DeleteFunc(t.lines(a.entries()), func(l game.Line) bool { return l.Secret && !a.secret || l.Text == game.InSecret })
	said := "an action that is waiting for an answer"
	if len(lines) > 0 {
		outcome := slices.IndexFunc(lines, func(l game.Line) bool { return l.Tone == game.Success || l.Tone == game.Failure })
		said = text.For(lines[max(0, outcome)], game.Viewer{}).Text
	}
	if a.secret {
		return game.InSecret + " " + said
	}
	return said
}

// undoOrRedo does so for the GM or a bot. A player's line asks the GM.
func (t *Table) undoOrRedo(ctx context.Context, r Request, kind Kind) (Entry, error) {
	v := t.reversalFor(r.Seat, kind)
	switch {
	case len(v.actions) == 0:
		return Entry{}, game.Refuse("Undo", "there is nothing to %s", kind)
	case r.Seat != GM && !v.allBy(r.Seat):
		return Entry{}, game.Refuse("Undo", "that action is not yours; ask the GM to %s it", kind)
	case r.Prompt != "" && r.Prompt != strconv.Itoa(t.history.knownTo(r.Seat).moves):
		return Entry{}, game.Refuse(Stale, "something else has happened since; look again before you %s", kind)
	case knowsAll(r.Seat):
		return t.reverse(ctx, r, v)
	case t.seat(GM).GrantsUndo && slices.Equal(v.actions, t.history.reversalOf(kind).actions): // so that no secret goes unasked
		return t.reverse(ctx, r, v)
	}
	return t.askToReverse(ctx, r, v)
}

// reverse appends the values that every part had at an earlier point.
func (t *Table) reverse(ctx context.Context, r Request, v reversal) (Entry, error) {
	events, err := t.valuesBefore(ctx, v.point())
	if err != nil {
		return Entry{}, &SaveError{err}
	}
	next, err := t.gameWith(events)
	if err != nil {
		return Entry{}, err
	}
	said := "Undone: "
	if v.kind == Redo {
		said = "Redone: "
	}
	var lines []game.Line
	for _, a := range v.actions {
		lines = append(lines, game.Line{Text: said + t.summary(a), Tone: game.Ruling, Secret: a.secret})
	}
	if v.actions[0].secret && !slices.Equal(inSight(t.game), inSight(next)) {
		lines = append(lines, game.Line{Text: "The GM changes who is here.", Tone: game.Ruling})
	}
	entry := t.entry(r, v.kind, events, lines)
	return entry, t.commit(ctx, entry, next)
}

// valuesBefore returns the events that put every part back as it was before an entry.
func (t *Table) valuesBefore(ctx context.Context, seq int) ([]game.Event, error) {
	sources := map[game.Part]int{}
	for part, seqs := range t.history.assigned {
		if seqs[len(seqs)-1] >= seq {
			sources[part] = t.history.before(part, seq)
		}
	}
	events, err := t.values(ctx, sources)
	slices.SortFunc(events, func(a, b game.Event) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key)) })
	return t.history.state.Changes(events), err
}

// inSight lists the names of those whom the players can see.
func inSight(g game.Game) []string {
	visible := slices.DeleteFunc(g.Cast(), func(m game.Member) bool { return m.Hidden })
	return names.Of(visible, func(m game.Member) string { return m.Name })
}

func (t *Table) gameWith(events []game.Event) (game.Game, error) {
	if slices.ContainsFunc(events, isPacks) {
		return t.reopen(events)
	}
	return t.game.With(t.history.state, slices.DeleteFunc(slices.Clone(events), isMask))
}
