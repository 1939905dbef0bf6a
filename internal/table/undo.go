package table

import (
	"context"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table/audience"
	"github.com/referee-rpg/referee/internal/table/history"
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

// undoable returns what a seat's undo or redo would act on, as far as it knows.
func (t *Table) undoable(seat string, kind history.Kind) *Undoable {
	v := t.history.ReversalFor(seat, kind)
	if len(v.Actions) == 0 || !v.MayBeAskedBy(seat) {
		return nil
	}
	summaries := t.summaries(seat, v.Actions)
	return &Undoable{Prompt: strconv.Itoa(t.history.KnownTo(seat).Moves), Text: summaries[0], Scenes: t.sceneNames(seat, v.Actions[0]), Also: summaries[1:]}
}

// sceneNames tells the GM where an action took place. In a campaign of one scene there is no need.
func (t *Table) sceneNames(seat string, a *history.Action) (list []string) {
	const most = 3 // new house rules change every scene
	if !audience.KnowsAll(seat) || len(t.scenes) == 1 || len(a.Scenes) > most {
		return nil
	}
	for _, id := range a.Scenes {
		if s := t.scenes[id]; s != nil {
			list = append(list, s.Name)
		}
	}
	return list
}

func (t *Table) summaries(seat string, actions []*history.Action) []string {
	return names.Of(actions, func(a *history.Action) string { return t.summary(audience.Of(seat), a) })
}

// summary is the line that says most about an action, of those that a whole audience may read: how it came out, or else its first.
func (t *Table) summary(readers audience.Set, a *history.Action) string {
	lines := slices.DeleteFunc(t.history.Lines(a.Entries()), func(l game.Line) bool {
		return l.Secret && !a.Secret || l.Text == game.InSecret || !audience.Set(l.To).Includes(readers)
	})
	said := "an action that is waiting for an answer"
	if len(lines) > 0 {
		outcome := slices.IndexFunc(lines, func(l game.Line) bool { return l.Tone == game.Success || l.Tone == game.Failure })
		said = text.For(lines[max(0, outcome)], game.Viewer{}).Text
	} else if len(a.Scenes) > 1 {
		said = "a move between scenes"
	}
	if a.Secret {
		return game.InSecret + " " + said
	}
	return said
}

var (
	undoCommand = command{ID: string(history.Undo), Do: reversing(history.Undo)}
	redoCommand = command{ID: string(history.Redo), Do: reversing(history.Redo)}
)

func reversing(kind history.Kind) func(*call) error {
	return atOnce(func(c *call, ctx context.Context) (history.Entry, error) { return c.undoOrRedo(ctx, c.Request, kind) })
}

// undoOrRedo does so for the GM or a bot. A player's line asks the GM.
func (t *Table) undoOrRedo(ctx context.Context, r Request, kind history.Kind) (history.Entry, error) {
	v := t.history.ReversalFor(r.Seat, kind)
	switch {
	case len(v.Actions) == 0:
		return history.Entry{}, game.Refuse("Undo", "there is nothing to %s", kind)
	case !v.MayBeAskedBy(r.Seat):
		return history.Entry{}, game.Refuse("Undo", "that action is not yours; ask the GM to %s it", kind)
	case r.Prompt != "" && r.Prompt != strconv.Itoa(t.history.KnownTo(r.Seat).Moves):
		return history.Entry{}, game.Refuse(Stale, "something else has happened since; look again before you %s", kind)
	case audience.KnowsAll(r.Seat):
		return t.reverse(ctx, r, v)
	}
	ask := Ask{For: AskKind(kind), Action: v.Actions[0].Seq}
	if granted := t.reversalAsked(ask); t.seat(GM).GrantsUndo && slices.Equal(v.Actions, granted.Actions) { // so that no secret goes unasked
		return t.reverse(ctx, r, granted)
	}
	return t.askToReverse(ctx, r, ask, v.Actions[0])
}

// reverse appends the values that the parts of some scenes had at an earlier point.
func (t *Table) reverse(ctx context.Context, r Request, v history.Reversal) (history.Entry, error) {
	events, err := t.history.EventsFor(ctx, v)
	if err != nil {
		return history.Entry{}, &SaveError{err}
	}
	u := t.begin(r, v.Kind, nil)
	u.entry.Events = events
	if u.games, err = t.gamesWith(events); err != nil {
		return history.Entry{}, err
	}
	u.relinkScenes()
	said := "Undone: "
	switch v.Kind {
	case history.Redo:
		said = "Redone: "
	case history.Rewind:
		u.entry.Target = v.Actions[0].Seq
	default:
	}
	for _, a := range v.Actions {
		u.tell(a.Witnesses, t.reversed(said, a))
	}
	if first := v.Actions[0]; first.Secret && slices.ContainsFunc(first.Scenes, u.changesWhoIsSeen) {
		u.tell(first.Witnesses, game.Line{Text: "The GM changes who is here.", Tone: game.Ruling})
	}
	return u.commit(ctx)
}

// reversed is the line that tells of one action's undo or redo.
func (t *Table) reversed(said string, a *history.Action) game.Line {
	readers := a.Witnesses
	if a.Secret {
		readers = audience.Of()
	}
	l := game.Line{Text: said + t.summary(readers, a), Tone: game.Ruling, Secret: a.Secret}
	if scenes := t.sceneNames(GM, a); len(scenes) > 0 {
		l.Details = []game.Detail{{Text: "In " + names.And(scenes), Secret: true}}
	}
	return l
}

func (u *update) changesWhoIsSeen(id game.SceneID) bool {
	next := u.games[id]
	return next != nil && !slices.Equal(inPlay(u.t.scenes[id].game.AsSeen().Cast()), inPlay(next.AsSeen().Cast()))
}

// inPlay lists the names of those who are not hidden.
func inPlay(cast []game.Member) (present []string) {
	for _, member := range cast {
		if !member.Hidden {
			present = append(present, member.Name)
		}
	}
	return present
}
