package table

import (
	"context"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/view"
)

// Stale is the rule that a command is refused if its sender had not seen what it depends on.
const Stale = "Out of date"

var errStalePrompt = game.Refuse(Stale, "that prompt is no longer open; look at the table again")

// checkFresh refuses a line that was meant for the table as it no longer is. It runs before any die is
// rolled, so that a refusal never depends on how a roll came out. An answer depends on its prompt alone.
func (t *Table) checkFresh(ctx context.Context, r Request, here *liveScene, l *line.Line) error {
	switch {
	case r.Prompt != "":
		if !slices.ContainsFunc(t.prompts(t.viewer(r.Seat, here), here), func(p view.Prompt) bool { return p.ID == r.Prompt }) {
			return errStalePrompt
		}
		return nil
	case r.Turn != nil && *r.Turn != t.history.knownTo(r.Seat).turns[here.id]:
		return game.Refuse(Stale, "the turn had already passed, so nothing was done; look at the table again")
	case r.Revision == nil:
		return nil
	}
	unseen, err := t.unseen(ctx, r.Seat, *r.Revision)
	if err != nil {
		return err
	}
	for _, e := range unseen {
		if err := checkAgainst(e, r, here, l); err != nil {
			return err
		}
	}
	return nil
}

// unseen returns the entries that a seat has been told of since a view with some Seq. It leaves out
// secret ones, since a refusal would give them away.
func (t *Table) unseen(ctx context.Context, seat string, revision int) (entries []Entry, err error) {
	const most = 100
	missed := t.history.seqOf(seat) - revision
	if missed < 0 || missed > most {
		return nil, game.Refuse(Stale, "this screen is out of date, so nothing was done; look at the table again")
	}
	for seq := t.history.seq; seq > 0 && len(entries) < missed; seq-- {
		e, err := t.storedAt(ctx, seq)
		if err != nil {
			return nil, &SaveError{err}
		}
		if markOf(e).countsFor(seat) {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// checkAgainst refuses a line that repeats an unseen entry, or that names a character whom another seat changed in it.
func checkAgainst(unseen Entry, r Request, here *liveScene, l *line.Line) error {
	if unseen.Seat == r.Seat {
		if unseen.Command == r.Line {
			return game.Refuse(Stale, "you have just done that; look at the table before you do it again")
		}
		return nil
	}
	for _, member := range here.cast {
		changed := slices.ContainsFunc(unseen.Events, func(e state.Event) bool { return e.Scene == here.id && e.Owner() == member.ID })
		if changed && !member.Hidden && l.Mentions(member.Name) {
			return game.Refuse(Stale, "%s has just changed, so nothing was done; look again first", member.Name)
		}
	}
	return nil
}
