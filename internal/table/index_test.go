package table_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// A saga is a long campaign of every kind of entry, from two players and the GM.
type saga struct {
	*tabletest.Table
	t      *testing.T
	seats  []string
	random *rand.Rand
	sent   []table.Request
}

func newSaga(t *testing.T, seed uint64) *saga {
	s := &saga{Table: sit(t), t: t, random: rand.New(rand.NewPCG(seed, 0))}
	s.seats = []string{table.GM, s.Seat("Vex"), s.Seat("Moss"), table.Screen}
	s.Seed(seed)
	return s
}

// step sends a command, which may be refused.
func (s *saga) step() {
	seat, n := s.random.IntN(3), 1+s.random.IntN(30)
	name := []string{"Brick", "Vex", "Moss"}[seat]
	lines := []string{
		"undo", "undo", "redo", "grant", "decline", "whisper to Vex psst", "roll", "roll", fmt.Sprint("say ", n), fmt.Sprint("whisper ", n),
		name + " check brawling dv 13", name + " check brawling dv 13 : 10", name + " attack Vex with brawling :",
		fmt.Sprint("set Vex hp ", n), fmt.Sprint("secretly set Brick hp ", n), "secretly Vex check perception dv 9 :",
		"new scene Roof", "Moss go to Roof", "party go to Scene 1", "scene Scene 1",
	}
	r := table.Request{ID: strconv.Itoa(len(s.Store.Log)), Seat: s.seats[seat], Line: lines[s.random.IntN(len(lines))]}
	before := len(s.Store.Log)
	if _, err := s.Table.Table.Play(s.t.Context(), r); err == nil && len(s.Store.Log) > before {
		s.sent = append(s.sent, r)
	}
}

func (s *saga) until(entries int) *saga {
	for len(s.Store.Log) < entries {
		s.step()
	}
	return s
}

// A countingStore counts the entries that are read.
type countingStore struct {
	*tabletest.Store
	read int
}

func (c *countingStore) EntriesFrom(ctx context.Context, campaign string, first, most int) ([]history.Entry, error) {
	entries, err := c.Store.EntriesFrom(ctx, campaign, first, most)
	c.read += len(entries)
	return entries, err
}

// fork opens a copy of the store, with some index.
func (s *saga) fork(chunks map[int][]byte) (*table.Table, *countingStore) {
	store := *s.Store
	store.Log, store.Chunks = slices.Clone(store.Log), maps.Clone(chunks)
	counted := &countingStore{Store: &store}
	forked, err := campaign.Resume(s.t.Context(), counted, contract.Systems{red.System}, s.Origin)
	if err != nil {
		s.t.Fatal(err)
	}
	return forked, counted
}

func wholeLog(t *table.Table, seat string) []table.Told {
	page := t.View(seat).Log
	log := page.Entries
	for page.More {
		page = t.Log(seat, log[0].Seq)
		log = append(page.Entries, log...)
	}
	return log
}

// wantSame compares the states, and every seat's view and whole log.
func (s *saga) wantSame(want, got *table.Table) {
	s.t.Helper()
	all := func(t *table.Table) []any {
		events, err := t.Game().Save(nil)
		all := []any{events, err}
		for _, seat := range s.seats {
			all = append(all, t.View(seat), wholeLog(t, seat))
		}
		return all
	}
	if a, b := all(want), all(got); !reflect.DeepEqual(a, b) {
		s.t.Fatal(cmp.Diff(a, b))
	}
}

func TestATableOpenedFromItsIndexEqualsOneReplayed(t *testing.T) {
	for seed, entries := range []int{512, 1100, 1700} {
		s := newSaga(t, uint64(seed)).until(entries) //nolint:gosec // a position
		indexed, store := s.fork(s.Store.Chunks)
		if store.read > entries%512+20 {
			t.Errorf("it read %d of %d entries", store.read, entries)
		}
		replayed, _ := s.fork(nil)
		s.wantSame(s.Table.Table, replayed)
		s.wantSame(replayed, indexed)

		for _, r := range s.sent {
			if _, err := indexed.Play(t.Context(), r); err != nil || len(store.Log) != entries {
				t.Fatalf("a retry of %+v gave %v, and %d entries", r, err, len(store.Log))
			}
		}
		for _, line := range []string{"redo", "undo"} {
			for indexed.View(table.GM).Redo != nil && line == "redo" || indexed.View(table.GM).Undo != nil && line == "undo" {
				_, first := indexed.Play(t.Context(), table.Request{Seat: table.GM, Line: line})
				_, second := replayed.Play(t.Context(), table.Request{Seat: table.GM, Line: line})
				if err := errors.Join(first, second); err != nil {
					t.Fatal(err)
				}
			}
			s.wantSame(replayed, indexed)
		}
		start, _ := sit(t).Game().Save(nil)
		if end, _ := indexed.Game().Save(nil); !reflect.DeepEqual(start, end) {
			t.Errorf("undoing everything left a change:\n%s", cmp.Diff(start, end))
		}
	}
}

func TestADamagedOrStaleIndexIsMadeAgain(t *testing.T) {
	const entries = 1100
	s := newSaga(t, 1).until(entries)
	first, second := s.Store.Chunks[1], s.Store.Chunks[513]
	flipped := slices.Clone(first)
	flipped[len(flipped)/2] ^= 1
	for fault, chunks := range map[string]map[int][]byte{
		"a flipped bit":    {1: flipped, 513: second},
		"cut short":        {1: first, 513: second[:len(second)/2]},
		"empty":            {1: {}},
		"a chunk missing":  {513: second},
		"a chunk twice":    {1: first, 2: first, 513: second},
		"of another log":   newSaga(t, 2).until(entries).Store.Chunks,
		"ahead of the log": newSaga(t, 1).until(1536).Store.Chunks,
	} {
		opened, store := s.fork(chunks)
		if store.read < entries {
			t.Errorf("%s: it was trusted", fault)
		}
		s.wantSame(s.Table.Table, opened)
		if _, again := s.fork(store.Chunks); again.read > 20 {
			t.Errorf("%s: the next time, %d entries were read", fault, again.read)
		}
	}
}

func TestAnEntryLostBehindTheIndexSpoilsOnlyItself(t *testing.T) {
	tt := sit(t)
	for i := range 600 {
		if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: fmt.Sprint("say ", i)}); err != nil {
			t.Fatal(err)
		}
	}
	tt.Store.Log = slices.Delete(tt.Store.Log, 99, 100)
	tt.Reopen()
	lost := slices.DeleteFunc(wholeLog(tt.Table, table.GM), func(told table.Told) bool { return told.Lines[0].Text != "This cannot be read from the disk." })
	if len(lost) != 1 {
		t.Errorf("got %+v", lost)
	}
}

func TestOnlyAScreenThatFallsBehindHasItsLinesReadFromTheStore(t *testing.T) {
	s := newSaga(t, 1)
	tt, store := s.fork(nil)
	play := func(text string) {
		if _, err := tt.Play(t.Context(), table.Request{Seat: table.GM, Line: text}); err != nil {
			t.Fatal(err)
		}
	}
	next := func(feed *table.Feed) string {
		patch, err := feed.Next()
		if err != nil {
			t.Fatal(err)
		}
		return string(patch)
	}
	play("set Vex hp 9") // every view says what an undo would take back
	prompt, late := tt.Feed(table.GM), tt.Feed(table.GM)
	next(prompt)
	next(late)
	store.read = 0
	const remarks = 20
	for i := range remarks {
		play(fmt.Sprintf("say remark %d.", i))
		next(prompt)
	}
	if store.read != 0 {
		t.Errorf("a screen that kept up read %d entries", store.read)
	}
	if got := strings.Count(next(late), "remark "); got < remarks || store.read == 0 {
		t.Errorf("the late screen was sent %d remarks, and read %d entries", got, store.read)
	}
}
