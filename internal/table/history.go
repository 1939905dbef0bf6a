package table

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// A state is the latest event for each part of a game.
type state map[game.Part]game.Event

func (s state) assign(events []game.Event) {
	for _, event := range events {
		if event.Data == nil {
			delete(s, event.Part)
		} else {
			s[event.Part] = event
		}
	}
}

// changes returns those of a whole game's events that differ from this state. Play never removes a part.
func (s state) changes(whole []game.Event) []game.Event {
	return slices.DeleteFunc(whole, func(event game.Event) bool { return bytes.Equal(s[event.Part].Data, event.Data) })
}

// An action is what one undo takes back: a command and the answers to its prompts.
type action struct {
	seq int
	// seat is who, besides the GM, may take it back.
	seat    string
	summary string
	decided bool
	// secret is set if the players were told nothing of it.
	secret        bool
	before, after state
	retracted     bool
}

// A history is everything that follows from a log. Live commands and loading both go through record.
type history struct {
	seq          int
	state        state
	done, undone []*action
	told         []told
	requests     map[request]bool
}

type request struct{ seat, id string }

type told struct {
	seq    int
	seat   string
	lines  []game.Line
	action *action
}

func newHistory() history { return history{state: state{}, requests: map[request]bool{}} }

func last(actions []*action) *action {
	if len(actions) == 0 {
		return nil
	}
	return actions[len(actions)-1]
}

func (h *history) latest() *action { return last(h.done) }

// check refuses a stored entry that record could not make sense of.
func (h *history) check(e Entry) error {
	switch {
	case !slices.Contains([]Kind{Setup, Action, Stage, Aside, Undo, Redo}, e.Kind):
		return fmt.Errorf("entry %d is of unknown kind %q: %w", e.Seq, e.Kind, game.ErrNewer)
	case e.Seq != h.seq+1, (e.Kind == Stage || e.Kind == Undo) && len(h.done) == 0, e.Kind == Redo && len(h.undone) == 0:
		return fmt.Errorf("its log is damaged at entry %d; restore a copy of the data folder", e.Seq)
	}
	return nil
}

func (h *history) record(e Entry) {
	var of *action
	switch e.Kind {
	case Setup, Aside:
	case Action:
		h.done = append(h.done, &action{seq: e.Seq, seat: e.Seat, secret: len(e.Lines) > 0 && e.Lines[0].Secret, before: state{}, after: state{}})
		fallthrough
	case Stage:
		of, h.undone = h.latest(), nil
		of.extend(e, h.state)
	case Undo:
		h.latest().retracted = true
		h.done, h.undone = h.done[:len(h.done)-1], append(h.undone, h.latest())
	case Redo:
		last(h.undone).retracted = false
		h.done, h.undone = append(h.done, last(h.undone)), h.undone[:len(h.undone)-1]
	}
	h.seq = e.Seq
	h.state.assign(e.Events)
	if e.Request != "" {
		h.requests[request{e.Seat, e.Request}] = true
	}
	if n := len(h.told); n > 0 && of != nil && h.told[n-1].action == of { // an action's stages are told as one
		h.told[n-1].lines = slices.Concat(h.told[n-1].lines, e.Lines)
	} else if len(e.Lines) > 0 {
		h.told = append(h.told, told{e.Seq, e.Seat, e.Lines, of})
	}
}

func (a *action) extend(e Entry, before state) {
	for _, event := range e.Events {
		if _, kept := a.before[event.Part]; !kept {
			was := before[event.Part]
			was.Part = event.Part
			a.before[event.Part] = was
		}
		a.after[event.Part] = event
	}
	for _, line := range e.Lines { // how it came out says more than what was paid for it
		decisive := line.Tone == game.Success || line.Tone == game.Failure
		if (a.summary == "" || decisive && !a.decided) && (a.secret || !line.Secret) {
			a.summary, a.decided = line.Text, decisive
		}
	}
	if e.Seat != a.seat && e.Seat != GM {
		a.seat = GM // another player has had a hand in it
	}
}

func (a *action) String() string { return cmp.Or(a.summary, "an action that is waiting for an answer") }
