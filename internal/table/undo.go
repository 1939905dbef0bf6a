package table

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/text"
)

// An Undoable is an action that can be undone or redone.
type Undoable struct {
	// Prompt goes with the undo or redo line, so that it is refused if something else has happened since.
	Prompt string   `json:"prompt"`
	Text   string   `json:"text"`
	Scenes []string `json:"scenes,omitempty" doc:"For the GM, in a campaign of several scenes: those that it changes"`
	Also   []string `json:"also,omitempty" doc:"The other actions that go along with it"`
}

// A reversal is an undo, a rewind or a redo that is ready to be made.
type reversal struct {
	kind Kind
	// actions are oldest first. There are none if there is nothing to do.
	actions []*action
}

// reversalFor returns what an undo or a redo would do, as far as a seat knows.
func (h *history) reversalFor(seat string, kind Kind) reversal {
	known := h.knownTo(seat)
	latest := known.next(kind)
	switch {
	case latest == nil, kind == Redo && latest.undoneAt == 0 && knowsAll(seat):
		return reversal{kind: kind}
	case kind == Redo:
		return reversal{Redo, known.lastUndone()}
	case latest.since == 0 && knowsAll(seat):
		return reversal{Rewind, h.together(latest)}
	}
	return reversal{Undo, []*action{latest}}
}

// points returns, for each scene that a reversal changes, the entry whose preceding state it restores.
func (v reversal) points() map[game.SceneID]int {
	points := map[game.SceneID]int{}
	for _, a := range slices.Backward(v.actions) {
		for _, id := range a.scenes {
			points[id] = cmp.Or(a.since, a.seq)
			if v.kind == Redo {
				points[id] = a.undoneAt
			}
		}
	}
	return points
}

// mayBeAskedBy reports whether a seat is the GM's, or did all of a reversal's actions.
func (v reversal) mayBeAskedBy(seat string) bool {
	return seat == GM || !slices.ContainsFunc(v.actions, func(a *action) bool { return a.seat != seat })
}

// undoable returns what a seat's undo or redo would act on, as far as it knows.
func (t *Table) undoable(seat string, kind Kind) *Undoable {
	v := t.history.reversalFor(seat, kind)
	if len(v.actions) == 0 || !v.mayBeAskedBy(seat) {
		return nil
	}
	summaries := t.summaries(seat, v.actions)
	return &Undoable{Prompt: strconv.Itoa(t.history.knownTo(seat).moves), Text: summaries[0], Scenes: t.sceneNames(seat, v.actions[0]), Also: summaries[1:]}
}

// sceneNames tells the GM where an action took place. In a campaign of one scene there is no need.
func (t *Table) sceneNames(seat string, a *action) (list []string) {
	const most = 3 // new house rules change every scene
	if !knowsAll(seat) || len(t.scenes) == 1 || len(a.scenes) > most {
		return nil
	}
	for _, id := range a.scenes {
		if s := t.scenes[id]; s != nil {
			list = append(list, s.Name)
		}
	}
	return list
}

func (t *Table) summaries(seat string, actions []*action) []string {
	return names.Of(actions, func(a *action) string { return t.summary(audienceOf(seat), a) })
}

// summary is the line that says most about an action, of those that a whole audience may read: how it came out, or else its first.
func (t *Table) summary(audience Audience, a *action) string {
	lines := slices.DeleteFunc(t.lines(a.entries()), func(l game.Line) bool {
		return l.Secret && !a.secret || l.Text == game.InSecret || !Audience(l.To).includes(audience)
	})
	said := "an action that is waiting for an answer"
	if len(lines) > 0 {
		outcome := slices.IndexFunc(lines, func(l game.Line) bool { return l.Tone == game.Success || l.Tone == game.Failure })
		said = text.For(lines[max(0, outcome)], game.Viewer{}).Text
	} else if len(a.scenes) > 1 {
		said = "a move between scenes"
	}
	if a.secret {
		return game.InSecret + " " + said
	}
	return said
}

var (
	undoCommand = command{ID: string(Undo), Do: reversing(Undo)}
	redoCommand = command{ID: string(Redo), Do: reversing(Redo)}
)

func reversing(kind Kind) func(*call) error {
	return atOnce(func(c *call, ctx context.Context) (Entry, error) { return c.undoOrRedo(ctx, c.Request, kind) })
}

// undoOrRedo does so for the GM or a bot. A player's line asks the GM.
func (t *Table) undoOrRedo(ctx context.Context, r Request, kind Kind) (Entry, error) {
	v := t.history.reversalFor(r.Seat, kind)
	switch {
	case len(v.actions) == 0:
		return Entry{}, game.Refuse("Undo", "there is nothing to %s", kind)
	case !v.mayBeAskedBy(r.Seat):
		return Entry{}, game.Refuse("Undo", "that action is not yours; ask the GM to %s it", kind)
	case r.Prompt != "" && r.Prompt != strconv.Itoa(t.history.knownTo(r.Seat).moves):
		return Entry{}, game.Refuse(Stale, "something else has happened since; look again before you %s", kind)
	case knowsAll(r.Seat):
		return t.reverse(ctx, r, v)
	}
	ask := Ask{For: Wish(kind), Action: v.actions[0].seq}
	if granted := t.reversalAsked(ask); t.seat(GM).GrantsUndo && slices.Equal(v.actions, granted.actions) { // so that no secret goes unasked
		return t.reverse(ctx, r, granted)
	}
	return t.askToReverse(ctx, r, ask, v.actions[0])
}

// reverse appends the values that the parts of some scenes had at an earlier point.
func (t *Table) reverse(ctx context.Context, r Request, v reversal) (Entry, error) {
	events, err := t.valuesBefore(ctx, v.points())
	if err != nil {
		return Entry{}, &SaveError{err}
	}
	u := t.begin(r, v.kind, nil)
	u.entry.Events = events
	if u.games, err = t.gamesWith(events); err != nil {
		return Entry{}, err
	}
	said := "Undone: "
	switch v.kind {
	case Redo:
		said = "Redone: "
	case Rewind:
		u.entry.Target = v.actions[0].seq
	default:
	}
	for _, a := range v.actions {
		u.tell(a.witnesses, t.reversed(said, a))
	}
	if first := v.actions[0]; first.secret && slices.ContainsFunc(first.scenes, u.changesWhoIsSeen) {
		u.tell(first.witnesses, game.Line{Text: "The GM changes who is here.", Tone: game.Ruling})
	}
	return u.commit(ctx)
}

// reversed is the line that tells of one action's undo or redo.
func (t *Table) reversed(said string, a *action) game.Line {
	readers := a.witnesses
	if a.secret {
		readers = audienceOf()
	}
	l := game.Line{Text: said + t.summary(readers, a), Tone: game.Ruling, Secret: a.secret}
	if scenes := t.sceneNames(GM, a); len(scenes) > 0 {
		l.Details = []game.Detail{{Text: "In " + names.And(scenes), Secret: true}}
	}
	return l
}

func (u *update) changesWhoIsSeen(id game.SceneID) bool {
	next := u.games[id]
	return next != nil && !slices.Equal(inSight(u.t.scenes[id].cast), inSight(next.Cast()))
}

// valuesBefore returns the events that put the parts of some scenes back, each as it was before an entry.
func (t *Table) valuesBefore(ctx context.Context, points map[game.SceneID]int) ([]state.Event, error) {
	sources := map[scenePart]int{}
	for part, seqs := range t.history.assigned {
		if seq, changed := points[part.Scene]; changed && seqs[len(seqs)-1] >= seq {
			sources[part] = t.history.before(part, seq)
		}
	}
	events, err := t.values(ctx, sources)
	slices.SortFunc(events, func(a, b state.Event) int {
		return cmp.Or(cmp.Compare(a.Scene, b.Scene), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key))
	})
	return slices.DeleteFunc(events, func(e state.Event) bool { return t.history.state[e.Scene].Holds(e) }), err
}

// inSight lists the names of those whom the players in a scene can see.
func inSight(cast []game.Member) (visible []string) {
	for _, member := range cast {
		if !member.Hidden {
			visible = append(visible, member.Name)
		}
	}
	return visible
}
