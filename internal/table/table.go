// Package table runs campaigns: seats, the log, undo, and telling every screen. It knows no game.
package table

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Table is one campaign in play. It takes one command at a time, from any goroutine.
type Table struct {
	Campaign
	system game.System
	store  Store // nil for a table that is not kept

	mu   sync.Mutex
	game game.Game
	cast []game.Member // the game's
	// masked is the game as the players know it, once it has been worked out. See gameFor.
	masked   game.Game
	packs    []pack.File
	history  history
	seats    []Seat
	random   dice.Source
	watchers map[chan struct{}]bool
	// lastOdds is what the GM has asked for since the latest change, for scripts.
	lastOdds *game.Odds

	forGM, forPlayers drawing
}

// packsPart holds the content that the campaign was made with, so that later content cannot change it.
var packsPart = game.Part{Name: "packs"}

// New starts a campaign, from an encounter or empty, and returns the encounter's warnings. Nothing is
// stored unless all of it can be read.
func New(ctx context.Context, store Store, system game.System, name, origin string, e *encounter.Encounter) (*Table, []game.Warning, error) {
	t := newTable(nil, system, Campaign{ID: newID(), Name: name, System: system.Name(), Origin: origin, Invite: rand.Text()})
	packs, err := json.Marshal(system.Packs())
	if err != nil {
		return nil, nil, err
	}
	first := []Entry{{Seq: 1, Kind: Setup, Seat: GM, At: time.Now().UnixMilli(), Events: []game.Event{packsEvent(packs)}}}
	if err := t.replay(first); err != nil {
		return nil, nil, err
	}
	var warnings []game.Warning
	second, err := t.change(ctx, Request{Seat: GM}, Setup, t.cup(t.viewer(GM), nil), func(next game.Game, cmd game.Command) (err error) {
		if e != nil {
			warnings, err = next.Add(cmd, e)
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	if t.store = store; store != nil {
		if err := store.Create(ctx, t.Campaign, append(first, second)); err != nil {
			return nil, nil, &SaveError{err}
		}
		t.history.kept, t.history.inMemory = true, nil
	}
	return t, warnings, nil
}

// open reads a campaign back from its log.
func open(ctx context.Context, store Store, systems Systems, c Campaign) (*Table, error) {
	system, err := systems.Find(c.System)
	if err != nil {
		return nil, fmt.Errorf("campaign %q is for the game %q: %w", c.Name, c.System, game.ErrNewer)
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

func newTable(store Store, system game.System, c Campaign) *Table {
	return &Table{Campaign: c, system: system, store: store, history: newHistory(store != nil), random: dice.Random(), watchers: map[chan struct{}]bool{}}
}

func newID() string { return strings.ToLower(rand.Text()[:12]) }

func (t *Table) follow(entries []Entry) error {
	for _, entry := range entries {
		if err := t.history.check(entry.Seq, entry.Kind, entry.Seat); err != nil {
			return err
		}
		entry.Events = shared(entry.Events)
		t.history.record(entry)
	}
	return nil
}

// replay follows the last entries of a log, and makes the game.
func (t *Table) replay(entries []Entry) (err error) {
	if err := t.follow(entries); err != nil {
		return err
	}
	if t.packs, err = t.packsAfter([]game.Event{t.history.state[packsPart]}); err != nil {
		return err
	}
	g, err := t.reopen(nil)
	if err == nil {
		t.become(g)
	}
	return err
}

func (t *Table) become(g game.Game) {
	t.game = g
	t.cast = g.Cast()
	t.masked = nil
}

// reopen makes the game afresh, from the current state with some events on top.
func (t *Table) reopen(events []game.Event) (game.Game, error) {
	state := maps.Clone(t.history.state)
	state.Assign(events)
	maps.DeleteFunc(state, func(_ game.Part, e game.Event) bool { return isPacks(e) || isMask(e) })
	packs, err := t.packsAfter(events)
	if err != nil {
		return nil, err
	}
	return t.system.Open(packs, slices.Collect(maps.Values(state)))
}

// packsAfter returns the campaign's content as some events would leave it.
func (t *Table) packsAfter(events []game.Event) ([]pack.File, error) {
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

// change does something to a clone of the game, and keeps the clone only once that is stored.
func (t *Table) change(ctx context.Context, r Request, kind Kind, cup *cup, do func(game.Game, game.Command) error) (Entry, error) {
	next, cmd := t.game.Clone(), t.command(r, cup)
	if err := do(next, cmd); err != nil {
		return Entry{}, err
	}
	cmd.Log.NoteChanges()
	if err := cup.finish(cmd.Log); err != nil {
		return Entry{}, err
	}
	cup.markTyped(cmd.Log, next)
	if kind == Action {
		kind = t.kindOf(next)
	}
	for i := 0; kind == SecretStage && i < len(cmd.Log.Lines); i++ {
		cmd.Log.Lines[i].Secret = cmd.Log.Lines[i].Tone != game.Turn
	}
	secret := isSecret(cmd.Log.Lines)
	if announcer, ok := next.(game.Announcer); ok && !secret {
		announcer.Announce()
	}
	t.address(cmd.Log.Lines)
	earlier := t.game
	if kind == Setup {
		earlier = nil // even a default is stored, in case a later version has another
	}
	saved, err := next.Save(earlier)
	if err != nil {
		return Entry{}, err
	}
	events := t.history.state.Changes(saved)
	if cmd.Log.Overridden { // outside the rules, a game can reach a state that it would not open again
		if _, err := t.game.With(t.history.state, events); err != nil {
			return Entry{}, game.Refuse("Overrides", "what would come of that cannot be saved (%v); make a correction instead", err)
		}
	}
	masks, err := t.masksAfter(next, events, secret && (kind == SecretStage || cmd.Log.Lines[0].Text == game.InSecret))
	if err != nil {
		return Entry{}, err
	}
	entry := t.entry(r, kind, append(events, masks...), cmd.Log.Lines)
	entry.Dice = cup.rolled
	return entry, t.commit(ctx, entry, next)
}

// address gives each detail that is meant for a character's player the seat that now plays it.
func (t *Table) address(lines []game.Line) {
	for _, l := range lines {
		l.Address(func(who game.ID) string { return t.holder(who).ID })
	}
}

func (t *Table) command(r Request, cup *cup) game.Command {
	return game.Command{Seq: t.history.seq + 1, Moment: t.history.public.moves, By: cup.by, Prompt: r.Prompt, Dice: cup, Log: &game.Log{}}
}

func (t *Table) entry(r Request, kind Kind, events []game.Event, lines []game.Line) Entry {
	return Entry{Seq: t.history.seq + 1, Kind: kind, Request: r.ID, Seat: r.Seat, Command: r.Line, Events: events, Lines: lines, At: time.Now().UnixMilli()}
}

// kindOf tells whether the next game comes of a new action, or has closed a prompt of the latest.
// A secret action since then makes no difference, or the players could tell that there was one.
func (t *Table) kindOf(next game.Game) Kind {
	before := t.game.Prompts(game.Viewer{})
	if len(before) == 0 {
		return Action
	}
	after := next.Prompts(game.Viewer{})
	for _, was := range before {
		switch a := t.history.actionAt(was.Asked); {
		case a == nil, slices.ContainsFunc(after, func(is game.Prompt) bool { return is.ID == was.ID }):
		case a == t.history.public.next(Stage):
			return Stage
		case a == t.history.whole.next(SecretStage):
			return SecretStage
		}
	}
	return Action
}

func (t *Table) commit(ctx context.Context, entry Entry, next game.Game) error {
	packs, err := t.packsAfter(entry.Events)
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // a sender who hangs up mid-write must not leave us unsure whether it was stored
	if t.store != nil {
		if err := t.store.Append(ctx, t.ID, entry); err != nil {
			return &SaveError{err}
		}
	}
	entry.Events = shared(entry.Events)
	t.history.record(entry)
	t.become(next)
	t.packs, t.lastOdds = packs, nil
	if t.store != nil && entry.Seq%chunkLength == 0 {
		t.extendIndex(ctx)
	}
	t.notify()
	return nil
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
