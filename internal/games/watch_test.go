package games_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

// A sheetWatcher compares the sheets that a Watch draws with fresh ones.
type sheetWatcher struct {
	t       *testing.T
	watches map[string]*game.Watch
	// leftOut counts the buttons that watched sheets did without.
	leftOut int
}

func (w *sheetWatcher) compare(g contract.Game, watch string, v game.Viewer, who game.ID) {
	if w.watches[watch] == nil {
		w.watches[watch] = &game.Watch{}
	}
	want := g.Sheet(v, who)
	for i, o := range want.Options {
		if o.Refused != "" {
			want.Options[i].Refused = "not now"
		}
	}
	v.Watch = w.watches[watch]
	got := g.Sheet(v, who)
	if turn := g.Scene(game.Viewer{GM: true}).Turn; !v.GM && g.Fighting() && turn != who {
		w.leftOut += len(want.Options) - len(got.Options)
		want.Options = slices.DeleteFunc(want.Options, func(o view.Option) bool {
			return o.Refused != "" && !slices.ContainsFunc(got.Options, func(kept view.Option) bool { return kept.Key == o.Key })
		})
		unlinkMissingOptions(&want)
		unlinkMissingOptions(&got)
	}
	if !reflect.DeepEqual(want, got) {
		w.t.Fatal(watch, cmp.Diff(want, got))
	}
}

// unlinkMissingOptions clears the keys in a sheet's entries that lead to none of its options.
func unlinkMissingOptions(sheet *view.Sheet) {
	for i := range sheet.Sections {
		entries := slices.Clone(sheet.Sections[i].Entries) // the Watch holds these
		for j, entry := range entries {
			if !slices.ContainsFunc(sheet.Options, func(o view.Option) bool { return o.Key == entry.Option }) {
				entries[j].Option = ""
			}
		}
		sheet.Sections[i].Entries = entries
	}
}

func TestAWatchedSheetIsAFreshOneLessSomeButtonsThatAreRefusedOutOfTurn(t *testing.T) {
	for _, system := range games.All {
		for seed := range uint64(seeds()) {
			t.Run(fmt.Sprint(system.Name(), seed), func(t *testing.T) {
				m := newMonkey(t, system, seed)
				if seed%2 == 1 {
					m.Table = strangers(t, system, seed-1)
					m.Seed(seed)
				}
				w := &sheetWatcher{t: t, watches: map[string]*game.Watch{}}
				for range 150 {
					r, _ := m.next()
					if m.IntN(12) == 0 {
						r = table.Request{Seat: table.GM, Line: "undo"}
					}
					_, _ = m.Table.Table.Play(t.Context(), r) // a refused line is as good a test
					g := m.Game()
					for _, member := range g.Cast() {
						w.compare(g, member.Name, game.Viewer{Characters: []game.ID{member.ID}}, member.ID)
					}
					if cast := g.Cast(); len(cast) > 0 {
						w.compare(g, "the GM", game.Viewer{GM: true}, pick(m, cast).ID)
					}
				}
				if w.leftOut == 0 {
					t.Error("no button was ever left out")
				}
			})
		}
	}
}
