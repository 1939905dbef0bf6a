// Package history follows a campaign's log: the state that it leaves, what undo and redo would do, and which
// of it each seat knows. It knows no game.
package history

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// A Store has campaigns' logs, and their indexes.
type Store interface {
	EntriesFrom(ctx context.Context, campaign string, first, most int) ([]Entry, error)
	// Index returns the chunks that were put, in order. PutIndex drops any that start at or after its own.
	Index(ctx context.Context, campaign string) ([][]byte, error)
	PutIndex(ctx context.Context, campaign string, first int, chunk []byte) error
}

// A History is the current state of a campaign, and a summary of its log that says which entry holds each past value and line.
// Those stay in the store until they are wanted.
type History struct {
	store    Store // nil while the log is only in memory
	campaign string

	seq   int
	state map[game.SceneID]state.State
	// assigned lists the entries that gave each part a value.
	assigned map[scenePart][]int
	requests map[uint64]struct{}
	// whole is the GM's timeline. public has what everyone knows, and serves any seat that has no timeline in bySeat.
	whole, public *Timeline
	bySeat        map[string]*Timeline
	// withoutLines counts each player's own commands that had no lines for them.
	withoutLines map[string]int
	moments      map[game.SceneID]int

	recent map[int]heldLines // by entry
	// unindexed has the marks that are yet to be stored in the index.
	unindexed chunk
	// inMemory is the whole log, unless there is a store.
	inMemory []Entry
}

// A scenePart names one part of a campaign's state. Its fields are exported for the index.
type scenePart struct {
	Scene game.SceneID
	Part  state.Part
}

// New returns an empty history that keeps its entries in memory.
func New() *History {
	return &History{
		state: map[game.SceneID]state.State{}, assigned: map[scenePart][]int{}, requests: map[uint64]struct{}{},
		whole: newTimeline(), public: newTimeline(), bySeat: map[string]*Timeline{}, withoutLines: map[string]int{},
		moments: map[game.SceneID]int{}, recent: map[int]heldLines{},
	}
}

// Open reads a campaign's history from its index, as far as that is sound, and the rest from its log.
func Open(ctx context.Context, store Store, campaign string) (*History, error) {
	h := New().StoredIn(store, campaign)
	if h.readIndex(ctx) != nil {
		h = New().StoredIn(store, campaign)
	}
	if err := h.readLog(ctx); err != nil {
		return nil, err
	}
	if len(h.unindexed.Places) >= ChunkLength {
		h.extendIndex(ctx)
	}
	return h, nil
}

// StoredIn has the history read past entries from a store, which must have all of them, and returns it.
func (h *History) StoredIn(store Store, campaign string) *History {
	h.store = store
	h.campaign = campaign
	h.inMemory = nil
	return h
}

// Seq returns the place of the latest entry.
func (h *History) Seq() int { return h.seq }

// Moment counts what players have seen happen in a scene, for the ids of its prompts.
func (h *History) Moment(id game.SceneID) int { return h.moments[id] }

// Scenes yields every scene that has had a part, even one that was then undone.
func (h *History) Scenes() iter.Seq[game.SceneID] { return maps.Keys(h.state) }

// StateOf returns a scene's parts as they now are.
func (h *History) StateOf(id game.SceneID) state.State {
	if h.state[id] == nil {
		h.state[id] = state.State{}
	}
	return h.state[id]
}

func (h *History) assign(events []state.Event) {
	for _, event := range withSharedPacks(events) {
		h.StateOf(event.Scene).Assign([]state.Event{event})
	}
}

// Append takes in an entry that has just been stored.
func (h *History) Append(ctx context.Context, e Entry) {
	h.record(e)
	if h.store != nil && e.Seq%ChunkLength == 0 {
		h.extendIndex(ctx)
	}
}

func (h *History) record(e Entry) {
	m := markOf(e)
	h.addMark(m)
	h.unindexed.add(m)
	h.assign(e.Events)
	for _, event := range e.Events {
		part := scenePart{event.Scene, event.Part}
		h.assigned[part] = append(h.assigned[part], e.Seq)
	}
	h.forgetUnread()
	h.remember(e)
	if h.store == nil {
		h.inMemory = append(h.inMemory, e)
	}
}

// Repeats reports whether a request has been done already.
func (h *History) Repeats(seat, request string) bool {
	_, done := h.requests[requestKey(seat, request)]
	return done
}

// check refuses a stored entry that addMark could not make sense of.
func (h *History) check(seq int, m mark) error {
	switch m.Kind {
	case Setup, Start, Chat:
	case Answer, SecretAnswer, Undo, Rewind, Redo:
		if len(h.targets(m)) == 0 {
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

// addMark takes in the next mark. Live commands, replay and the index all go through it.
func (h *History) addMark(m mark) {
	h.seq++
	if m.Request != 0 {
		h.requests[m.Request] = struct{}{}
	}
	var of *Action
	switch m.Kind {
	case Start:
		of = h.begin(m)
	case Answer, SecretAnswer:
		of = h.extend(m)
	case Undo, Rewind:
		h.retract(m)
	case Redo:
		h.restore(m)
	case Setup, Chat:
	}
	if m.HasLines {
		h.whole.addLines(h.seq, of)
		for known := range h.timelinesOf(m.Readers) {
			known.addLines(h.seq, of)
		}
	}
	if !audience.KnowsAll(m.Seat) && (!m.HasLines || !m.Readers.Has(m.Seat)) {
		h.withoutLines[m.Seat]++
	}
}

// before returns the entry that gave a part the value that it had before another, or 0 if it had none.
func (h *History) before(part scenePart, seq int) int {
	if i, _ := slices.BinarySearch(h.assigned[part], seq); i > 0 {
		return h.assigned[part][i-1]
	}
	return 0
}

// Replay takes in the next entries of a log, unless they make no sense.
func (h *History) Replay(entries []Entry) error {
	for _, entry := range entries {
		if err := h.check(entry.Seq, markOf(entry)); err != nil {
			return err
		}
		h.record(entry)
	}
	return nil
}
