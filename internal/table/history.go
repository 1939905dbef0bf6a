package table

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// A history is the current state, and an outline of the log that says where to find the rest. Past
// values and lines stay in the store.
type history struct {
	seq   int
	state map[game.SceneID]state.State
	// assigned lists the entries that gave each part a value.
	assigned map[scenePart][]int
	requests map[uint64]struct{}
	// whole is the GM's account. The public one has what everyone knows, and stands for any seat that has no account of its own.
	whole, public *account
	bySeat        map[string]*account
	// unheard counts each player's commands that told them nothing.
	unheard map[string]int
	// moments counts what players have seen happen in each scene, for the ids of its prompts.
	moments map[game.SceneID]int

	recent    map[int][]game.Line // by entry
	unindexed []mark
	// inMemory is the whole log, unless a store has kept it.
	inMemory []Entry
	kept     bool
}

// A scenePart names one part of a campaign's state. Its fields are exported for the index.
type scenePart struct {
	Scene game.SceneID
	Part  state.Part
}

func newHistory(kept bool) history {
	return history{
		state: map[game.SceneID]state.State{}, assigned: map[scenePart][]int{}, requests: map[uint64]struct{}{},
		whole: newAccount(), public: newAccount(), bySeat: map[string]*account{}, unheard: map[string]int{},
		moments: map[game.SceneID]int{}, recent: map[int][]game.Line{}, kept: kept,
	}
}

func (h *history) stateOf(id game.SceneID) state.State {
	if h.state[id] == nil {
		h.state[id] = state.State{}
	}
	return h.state[id]
}

func (h *history) assign(events []state.Event) {
	for _, event := range shared(events) {
		h.stateOf(event.Scene).Assign([]state.Event{event})
	}
}

// record takes in the next entry.
func (h *history) record(e Entry) {
	m := markOf(e)
	h.outline(m)
	h.unindexed = append(h.unindexed, m)
	h.assign(e.Events)
	for _, event := range e.Events {
		part := scenePart{event.Scene, event.Part}
		h.assigned[part] = append(h.assigned[part], e.Seq)
	}
	h.remember(e)
	if !h.kept {
		h.inMemory = append(h.inMemory, e)
	}
}

// remember keeps an entry's lines at hand for a while.
func (h *history) remember(e Entry) {
	const most = 256
	if len(h.recent) >= most {
		clear(h.recent)
	}
	h.recent[e.Seq] = e.addressed()
}

// A mark is all that the outline needs of an entry. Its fields are exported for the index.
type mark struct {
	Kind    Kind
	Seat    string
	Request uint64
	Target  int
	Scenes  []game.SceneID
	// Readers is who may read any of its lines, if it is Told.
	Witnesses, Readers Audience
	// Told is set if it has lines, and Shown if any of them is no secret. Secret is set if its witnesses do not know of it.
	Told, Shown, Secret bool
	// Turned is set if it moves the turn or the time on.
	Turned bool
}

var onlyFirst = []game.SceneID{firstScene}

func markOf(e Entry) mark {
	m := mark{
		Kind: e.Kind, Seat: e.Seat, Request: requestKey(e.Seat, e.Request), Target: e.Target, Scenes: e.Scenes, Witnesses: e.Witnesses,
		Readers: audienceOf(), Told: len(e.Lines) > 0, Secret: isSecret(e.Lines), Turned: movesOn(e.Lines),
	}
	for _, l := range e.Lines {
		m.Readers = m.Readers.with(e.readers(l))
		m.Shown = m.Shown || !l.Secret
	}
	if m.Scenes == nil {
		m.Scenes = onlyFirst
	}
	return m
}

// countsFor reports whether an entry is one of those that a seat's Seq counts.
func (m mark) countsFor(seat string) bool {
	return knowsAll(seat) || m.Seat == seat || m.Told && m.Readers.has(seat)
}

func movesOn(lines []game.Line) bool {
	return slices.ContainsFunc(lines, func(l game.Line) bool { return l.Tone == game.Turn })
}

// isSecret goes by a command's first line. One that moves the turn or the time on is never secret, since everyone there sees that.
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
func (h *history) check(seq int, m mark) error {
	switch m.Kind {
	case Setup, Action, Chat:
	case Stage, SecretStage, Undo, Rewind, Redo:
		if len(h.objects(m)) == 0 {
			return damagedAt(seq)
		}
	default:
		return fmt.Errorf("entry %d is of unknown kind %q: %w", seq, m.Kind, state.ErrNewer)
	}
	if seq != h.seq+1 {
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
	case Setup, Chat:
	}
	if m.Told {
		h.whole.tell(h.seq, of)
		for known := range h.accountsOf(m.Readers) {
			known.tell(h.seq, of)
		}
	}
	if !knowsAll(m.Seat) && (!m.Told || !m.Readers.has(m.Seat)) {
		h.unheard[m.Seat]++
	}
}

// before returns the entry that gave a part the value that it had before another, or 0 if it had none.
func (h *history) before(part scenePart, seq int) int {
	if i, _ := slices.BinarySearch(h.assigned[part], seq); i > 0 {
		return h.assigned[part][i-1]
	}
	return 0
}
