// Package table runs campaigns: seats, the log, undo, and telling every screen. It knows no game.
package table

import (
	"context"
	"crypto/rand"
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
	"github.com/referee-rpg/referee/internal/notes"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/view"
)

// A Table is one campaign in play. It takes one command at a time, from any goroutine.
type Table struct {
	Campaign
	system contract.System
	store  Store // nil for a table that is not kept

	mu      sync.Mutex
	packs   []pack.File
	history *history.History
	seats   []Seat
	scenes  map[game.SceneID]*liveScene
	// The roster has every character, by its Key. It, the party's scene and the GM's tabs follow from the scenes.
	roster map[game.ID]character
	party  game.SceneID
	tabs   []SceneTab

	pages   notes.Book
	digests pageDigests

	// pings has the latest in each scene.
	pings    map[game.SceneID]view.Ping
	random   dice.Source
	watchers map[*func()]bool
	visits   map[*Visit]bool
	// lastOdds is what the GM has asked for since the latest change, for scripts.
	lastOdds *view.Odds
}

// New starts a campaign, from an encounter or empty, and returns the encounter's warnings. Nothing is
// stored unless all of it can be read.
func New(ctx context.Context, store Store, system contract.System, name, origin string, e *encounter.Encounter) (*Table, []view.Warning, error) {
	t := newTable(nil, system, Campaign{ID: NewID(), Name: name, System: system.Name(), Origin: origin, Invite: rand.Text()})
	packs, err := history.PacksEvent(system.Packs())
	if err != nil {
		return nil, nil, err
	}
	first := []history.Entry{{Seq: 1, Kind: history.Setup, Seat: GM, At: time.Now().UnixMilli(), Events: []state.Event{packs}}}
	if err := t.replay(first); err != nil {
		return nil, nil, err
	}
	var pictures []Picture
	if store != nil {
		if pictures, err = readPictures(e); err != nil {
			return nil, nil, err
		}
	}
	second, warnings, err := t.setUp(ctx, e)
	if err != nil || store == nil {
		return t, warnings, err
	}
	if err := store.Create(ctx, t.Campaign, append(first, second)); err != nil {
		return nil, nil, &SaveError{err}
	}
	t.store = store
	t.history.StoredIn(store, t.ID)
	return t, warnings, t.putPictures(ctx, pictures...)
}

// setUp fills the first scene from an encounter, which may be nil.
func (t *Table) setUp(ctx context.Context, e *encounter.Encounter) (entry history.Entry, warnings []view.Warning, err error) {
	u := t.begin(Request{Seat: GM}, history.Setup, t.dice(nil))
	err = u.apply(t.scenes[game.FirstScene], nil, func(next contract.Game, cmd contract.Command) (err error) {
		if e != nil {
			warnings, err = next.Add(cmd, e)
		}
		return err
	})
	if err != nil {
		return history.Entry{}, nil, err
	}
	entry, err = u.commit(ctx)
	return entry, warnings, err
}

// Open reads a campaign back from its log.
func Open(ctx context.Context, store Store, systems contract.Systems, c Campaign) (*Table, error) {
	system, err := systems.Find(c.System)
	if err != nil {
		return nil, fmt.Errorf("campaign %q is for the game %q: %w", c.Name, c.System, state.ErrNewer)
	}
	t := newTable(store, system, c)
	if err := t.read(ctx); err != nil {
		return nil, fmt.Errorf("campaign %q cannot be opened: %w", c.Name, err)
	}
	return t, nil
}

func (t *Table) read(ctx context.Context) (err error) {
	if t.history, err = history.Open(ctx, t.store, t.ID); err != nil {
		return err
	}
	if t.seats, err = t.store.Seats(ctx, t.ID); err != nil {
		return err
	}
	pages, err := t.store.Pages(ctx, t.ID)
	if err != nil {
		return err
	}
	t.pages.Put(pages...)
	return t.openScenes()
}

func newTable(store Store, system contract.System, c Campaign) *Table {
	return &Table{
		Campaign: c, system: system, store: store, history: history.New(), random: dice.Random(),
		scenes: map[game.SceneID]*liveScene{}, roster: map[game.ID]character{}, watchers: map[*func()]bool{},
		pings: map[game.SceneID]view.Ping{}, visits: map[*Visit]bool{},
	}
}

// NewID returns an id for a campaign or a seat.
func NewID() string { return strings.ToLower(rand.Text()[:12]) }

// replay follows a whole log, and opens the scenes.
func (t *Table) replay(log []history.Entry) error {
	if err := t.history.Replay(log); err != nil {
		return err
	}
	return t.openScenes()
}

// openScenes makes every scene's game from the history's state.
func (t *Table) openScenes() (err error) {
	content := t.history.Packs()
	if t.packs, err = history.PacksIn(content); err != nil {
		return err
	}
	games, err := t.gamesWith([]state.Event{content})
	if err == nil {
		t.setGames(games)
	}
	return err
}

// packsAfter returns the campaign's content as some events would leave it.
func (t *Table) packsAfter(events []state.Event) ([]pack.File, error) {
	i := slices.IndexFunc(events, history.IsPacks)
	if i < 0 {
		return t.packs, nil
	}
	return history.PacksIn(events[i])
}

// Seed makes Referee's own rolls repeatable. A resumed campaign goes on with new faces, not its first ones.
func (t *Table) Seed(seed uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	const setupEntries = 2
	t.random = dice.Seeded(seed ^ uint64(t.history.Seq()-setupEntries)<<32) //nolint:gosec // a count, never negative
}

// Label returns a table's campaign as it now is. Only its ID and System never change.
func (t *Table) Label() Campaign {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.Campaign
}

// SetLabel gives the table a new name, origin and join secret, once they are stored.
func (t *Table) SetLabel(c Campaign) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.Name = c.Name
	t.Origin = c.Origin
	t.Invite = c.Invite
	t.notify()
}
