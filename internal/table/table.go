// Package table runs campaigns: seats, the log, undo, and telling every screen. It knows no game.
package table

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/view"
)

// A Table is one campaign in play. It takes one command at a time, from any goroutine.
type Table struct {
	Campaign
	system contract.System
	store  Store // nil for a table that is not kept

	mu      sync.Mutex
	packs   []pack.File
	history history
	seats   []Seat
	scenes  map[game.SceneID]*liveScene
	// The roster has every character, by its Key. It, the party's scene and the GM's tabs follow from the scenes.
	roster map[game.ID]character
	party  game.SceneID
	tabs   []SceneTab

	random   dice.Source
	watchers map[chan struct{}]bool
	// lastOdds is what the GM has asked for since the latest change, for scripts.
	lastOdds *view.Odds
}

// packsPart holds the content that the campaign was made with, so that later content cannot change it.
var packsPart = state.Part{Name: "packs"}

// New starts a campaign, from an encounter or empty, and returns the encounter's warnings. Nothing is
// stored unless all of it can be read.
func New(ctx context.Context, store Store, system contract.System, name, origin string, e *encounter.Encounter) (*Table, []view.Warning, error) {
	t := newTable(nil, system, Campaign{ID: newID(), Name: name, System: system.Name(), Origin: origin, Invite: rand.Text()})
	packs, err := json.Marshal(system.Packs())
	if err != nil {
		return nil, nil, err
	}
	first := []Entry{{Seq: 1, Kind: Setup, Seat: GM, At: time.Now().UnixMilli(), Events: []state.Event{packsEvent(packs)}}}
	if err := t.replay(first); err != nil {
		return nil, nil, err
	}
	second, warnings, err := t.setUp(ctx, e)
	if err != nil || store == nil {
		return t, warnings, err
	}
	if err := store.Create(ctx, t.Campaign, append(first, second)); err != nil {
		return nil, nil, &SaveError{err}
	}
	t.store = store
	t.history.kept = true
	t.history.inMemory = nil
	return t, warnings, nil
}

// setUp fills the first scene from an encounter, which may be nil.
func (t *Table) setUp(ctx context.Context, e *encounter.Encounter) (entry Entry, warnings []view.Warning, err error) {
	u := t.begin(Request{Seat: GM}, Setup, t.dice(nil))
	err = u.apply(t.scenes[firstScene], nil, func(next contract.Game, cmd contract.Command) (err error) {
		if e != nil {
			warnings, err = next.Add(cmd, e)
		}
		return err
	})
	if err != nil {
		return Entry{}, nil, err
	}
	entry, err = u.commit(ctx)
	return entry, warnings, err
}

// open reads a campaign back from its log.
func open(ctx context.Context, store Store, systems Systems, c Campaign) (*Table, error) {
	system, err := systems.Find(c.System)
	if err != nil {
		return nil, fmt.Errorf("campaign %q is for the game %q: %w", c.Name, c.System, state.ErrNewer)
	}
	t := newTable(store, system, c)
	if t.readIndex(ctx) != nil {
		t = newTable(store, system, c)
	}
	if err = t.readLog(ctx); err == nil {
		t.seats, err = store.Seats(ctx, c.ID)
	}
	if err != nil {
		return nil, fmt.Errorf("campaign %q cannot be opened: %w", c.Name, err)
	}
	if len(t.history.unindexed) >= chunkLength {
		t.extendIndex(ctx)
	}
	return t, nil
}

// readLog replays the entries that the table has not seen, a few at a time.
func (t *Table) readLog(ctx context.Context) error {
	for {
		entries, err := t.store.EntriesFrom(ctx, t.ID, t.history.seq+1, chunkLength)
		if err != nil {
			return err
		}
		if len(entries) < chunkLength {
			return t.replay(entries)
		}
		if err := t.follow(entries); err != nil {
			return err
		}
	}
}

func newTable(store Store, system contract.System, c Campaign) *Table {
	return &Table{
		Campaign: c, system: system, store: store, history: newHistory(store != nil), random: dice.Random(),
		scenes: map[game.SceneID]*liveScene{}, roster: map[game.ID]character{}, watchers: map[chan struct{}]bool{},
	}
}

func newID() string { return strings.ToLower(rand.Text()[:12]) }

func (t *Table) follow(entries []Entry) error {
	for _, entry := range entries {
		if err := t.history.check(entry.Seq, markOf(entry)); err != nil {
			return err
		}
		t.history.record(entry)
	}
	return nil
}

// replay follows the last entries of a log, and makes the scenes.
func (t *Table) replay(entries []Entry) (err error) {
	if err := t.follow(entries); err != nil {
		return err
	}
	content := t.history.stateOf(firstScene)[packsPart]
	content.Part = packsPart // so that a log with none is reported
	if t.packs, err = t.packsAfter([]state.Event{content}); err != nil {
		return err
	}
	games, err := t.gamesWith([]state.Event{content})
	if err == nil {
		t.become(games)
	}
	return err
}

// packsAfter returns the campaign's content as some events would leave it.
func (t *Table) packsAfter(events []state.Event) ([]pack.File, error) {
	i := slices.IndexFunc(events, isPacks)
	if i < 0 {
		return t.packs, nil
	}
	files, err := editionOf(events[i].Data).files()
	return slices.Clone(files), err
}

// Seed makes Referee's own rolls repeatable. A resumed campaign goes on with new faces, not its first ones.
func (t *Table) Seed(seed uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	const setupEntries = 2
	t.random = dice.Seeded(seed ^ uint64(t.history.seq-setupEntries)<<32) //nolint:gosec // a count, never negative
}

// Watch returns a channel that is signalled after every change. Signals that a slow watcher has not
// taken merge into one, so it holds up nobody.
func (t *Table) Watch() (changed <-chan struct{}, stop func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	signal := make(chan struct{}, 1)
	t.watchers[signal] = true
	return signal, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.watchers, signal)
	}
}

func (t *Table) notify() {
	for signal := range t.watchers {
		select {
		case signal <- struct{}{}:
		default:
		}
	}
}
