package table

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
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

// A history is the current state, and an outline of the log that says where to find the rest. Past
// values and lines stay in the store.
type history struct {
	seq   int
	state state
	// assigned lists the entries that gave each part a value.
	assigned map[game.Part][]int
	requests map[uint64]struct{}
	// whole is the GM's account. The public one is the same as if nothing secret had happened.
	whole, public account
	private       map[string]*private // by seat

	recent    map[int][]game.Line // by entry
	unindexed []mark
	// inMemory is the whole log, unless a store has kept it.
	inMemory []Entry
	kept     bool
}

func newHistory(kept bool) history {
	return history{
		state: state{}, assigned: map[game.Part][]int{}, requests: map[uint64]struct{}{},
		private: map[string]*private{}, recent: map[int][]game.Line{}, kept: kept,
	}
}

// record takes in the next entry.
func (h *history) record(e Entry) {
	m := markOf(e)
	h.outline(m)
	h.unindexed = append(h.unindexed, m)
	h.state.assign(e.Events)
	for _, event := range e.Events {
		h.assigned[event.Part] = append(h.assigned[event.Part], e.Seq)
	}
	if h.remember(e); !h.kept {
		h.inMemory = append(h.inMemory, e)
	}
}

// remember keeps an entry's lines at hand for a while.
func (h *history) remember(e Entry) {
	const most = 256
	if len(h.recent) >= most {
		clear(h.recent)
	}
	h.recent[e.Seq] = e.Lines
}

// A mark is all that the outline needs of an entry. Its fields are exported for the index.
type mark struct {
	Kind    Kind
	Seat    string
	Request uint64
	// Told is set if it has lines, Public if the players may read any, and Secret if not the first.
	Told, Public, Secret bool
}

func markOf(e Entry) mark {
	return mark{
		Kind: e.Kind, Seat: e.Seat, Request: requestKey(e.Seat, e.Request), Told: len(e.Lines) > 0,
		Public: slices.ContainsFunc(e.Lines, func(l game.Line) bool { return !l.Secret }), Secret: len(e.Lines) > 0 && e.Lines[0].Secret,
	}
}

// requestKey is a digest, since every request is remembered for good. One with no id is 0.
func requestKey(seat, id string) uint64 {
	if id == "" {
		return 0
	}
	digest := sha256.Sum256([]byte(seat + " " + id))
	return binary.BigEndian.Uint64(digest[:])
}

// repeats reports whether a request has been done already.
func (h *history) repeats(r Request) bool {
	_, done := h.requests[requestKey(r.Seat, r.ID)]
	return done
}

// An action is what one undo takes back: a command and the answers to its prompts.
type action struct {
	seq    int
	stages []int
	// seat is who, besides the GM, may take it back.
	seat string
	// secret is set if the players were not told of it.
	secret    bool
	retracted bool
}

func (a *action) entries() []int { return append([]int{a.seq}, a.stages...) }

func (h *history) latest() *action { return h.whole.next(Undo) }

// check refuses a stored entry that outline could not make sense of.
func (h *history) check(seq int, kind Kind) error {
	switch {
	case !slices.Contains([]Kind{Setup, Action, Stage, Aside, Undo, Redo}, kind):
		return fmt.Errorf("entry %d is of unknown kind %q: %w", seq, kind, game.ErrNewer)
	case seq != h.seq+1, (kind == Stage || kind == Undo || kind == Redo) && h.whole.next(kind) == nil:
		return damagedAt(seq)
	}
	return nil
}

func damagedAt(seq int) error {
	return fmt.Errorf("its log is damaged at entry %d; restore a copy of the data folder", seq)
}

// outline takes in the next mark. Live commands, replay and the index all go through it.
func (h *history) outline(m mark) {
	h.seq++
	if m.Request != 0 {
		h.requests[m.Request] = struct{}{}
	}
	var of *action
	if m.Kind != Setup && m.Kind != Aside {
		if a := h.move(m); m.Kind == Action || m.Kind == Stage {
			of = a
		}
	}
	if m.Told {
		h.whole.tell(h.seq, of)
	}
	if m.Public {
		h.public.tell(h.seq, of)
	} else if !knowsAll(m.Seat) {
		h.confide(m)
	}
}

// move returns the action that an entry starts, continues, undoes or redoes.
func (h *history) move(m mark) *action {
	a := h.whole.next(m.Kind)
	switch m.Kind {
	case Action:
		a = &action{seq: h.seq, seat: m.Seat, secret: m.Secret}
	case Stage:
		if a.stages = append(a.stages, h.seq); m.Seat != a.seat && m.Seat != GM {
			a.seat = GM // another player has had a hand in it
		}
	default:
		a.retracted = m.Kind == Undo
	}
	if h.whole.move(m.Kind, a); !a.secret {
		h.public.move(m.Kind, a)
	}
	return a
}

// before returns the entry that gave a part the value that it had before another, or 0 if it had none.
func (h *history) before(part game.Part, seq int) int {
	if i, _ := slices.BinarySearch(h.assigned[part], seq); i > 0 {
		return h.assigned[part][i-1]
	}
	return 0
}
