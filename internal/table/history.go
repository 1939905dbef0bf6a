package table

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
)

// A history is the current state, and an outline of the log that says where to find the rest. Past
// values and lines stay in the store.
type history struct {
	seq   int
	state game.State
	// assigned lists the entries that gave each part a value.
	assigned map[game.Part][]int
	requests map[uint64]struct{}
	// whole is the GM's account. The public one is the same as if nothing secret had happened.
	whole, public account
	private       map[string]*private // by seat
	// turns counts the times that the turn or the time has moved, forward or back.
	turns int

	recent    map[int][]game.Line // by entry
	unindexed []mark
	// inMemory is the whole log, unless a store has kept it.
	inMemory []Entry
	kept     bool
}

func newHistory(kept bool) history {
	return history{
		state: game.State{}, assigned: map[game.Part][]int{}, requests: map[uint64]struct{}{},
		private: map[string]*private{}, recent: map[int][]game.Line{}, kept: kept,
	}
}

// record takes in the next entry.
func (h *history) record(e Entry) {
	m := markOf(e)
	h.outline(m)
	h.unindexed = append(h.unindexed, m)
	h.state.Assign(e.Events)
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
	// Told is set if it has lines, Public if the players may read any, and Secret if they do not know of it.
	Told, Public, Secret bool
	// Turned is set if it moves the turn or the time on.
	Turned bool
	// To lists the seats that it is whispered to, parted by spaces, since a mark must be comparable.
	To string
}

func markOf(e Entry) mark {
	m := mark{Kind: e.Kind, Seat: e.Seat, Request: requestKey(e.Seat, e.Request), Told: len(e.Lines) > 0}
	m.Public = slices.ContainsFunc(e.Lines, func(l game.Line) bool { return !l.Secret })
	m.Secret = isSecret(e.Lines)
	m.Turned = movesOn(e.Lines)
	if m.Told {
		m.To = strings.Join(e.Lines[0].To, " ")
	}
	return m
}

// confidants lists the players who know of an entry that is not public.
func (m mark) confidants() []string {
	if knowsAll(m.Seat) {
		return strings.Fields(m.To)
	}
	return []string{m.Seat}
}

func movesOn(lines []game.Line) bool {
	return slices.ContainsFunc(lines, func(l game.Line) bool { return l.Tone == game.Turn })
}

// isSecret goes by a command's first line. One that moves the turn or the time on is never secret, since everyone sees that.
func isSecret(lines []game.Line) bool { return len(lines) > 0 && lines[0].Secret && !movesOn(lines) }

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

// check refuses a stored entry that outline could not make sense of.
func (h *history) check(seq int, kind Kind, seat string) error {
	switch {
	case !slices.Contains([]Kind{Setup, Action, Stage, SecretStage, Aside, Undo, Rewind, Redo}, kind):
		return fmt.Errorf("entry %d is of unknown kind %q: %w", seq, kind, game.ErrNewer)
	case seq != h.seq+1, kind != Setup && kind != Action && kind != Aside && len(h.objects(kind, seat)) == 0:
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
	switch m.Kind {
	case Action:
		of = h.begin(m)
	case Stage, SecretStage:
		of = h.extend(m)
	case Undo, Rewind:
		h.retract(m)
	case Redo:
		h.restore(m)
	case Setup, Aside:
	}
	if m.Told {
		h.whole.tell(h.seq, of)
	}
	if m.Public {
		h.public.tell(h.seq, of)
		return
	}
	for _, seat := range m.confidants() {
		h.confide(seat, m.Kind)
	}
}

// before returns the entry that gave a part the value that it had before another, or 0 if it had none.
func (h *history) before(part game.Part, seq int) int {
	if i, _ := slices.BinarySearch(h.assigned[part], seq); i > 0 {
		return h.assigned[part][i-1]
	}
	return 0
}
