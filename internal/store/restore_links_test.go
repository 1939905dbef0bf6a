package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/table"
)

var vex = []table.Claim{{ID: 1, Since: 2}}

// leakedFolder returns a closed data folder and a backup of it. Since the backup, links have been ended in every way.
func leakedFolder(t *testing.T) (dir, backup, gmSecret string) {
	t.Helper()
	ctx := t.Context()
	dir = oddFolder(t)
	s := open(t, dir)
	put := func(seats ...table.Seat) {
		for _, seat := range seats {
			succeed(t, s.PutSeat(ctx, "c", seat))
		}
	}
	_, err := s.GMSecret(ctx)
	succeed(t, err, s.Create(ctx, table.Campaign{ID: "c", Invite: "old join"}, chatter(1, 60)))
	put(table.Seat{ID: table.GM, Notes: "plot"},
		table.Seat{ID: "kept", Secret: "kept", Claims: vex},
		table.Seat{ID: "renewed", Secret: "old seat", Claims: vex},
		table.Seat{ID: "freed", Secret: "old freed", Claims: vex, Notes: "clues"},
		table.Seat{ID: "handed back", Freed: true, Claims: vex, Notes: "debts"},
		table.Seat{ID: "temporary", Secret: "moved"},
		table.Seat{ID: table.Screen, Secret: "old screen"},
		table.Seat{ID: "bot:Relay", Secret: "old bot"})
	made, err := BackUp(ctx, dir, Manual)
	succeed(t, err)

	gmSecret, err = s.RenewGMSecret(ctx)
	succeed(t, err, s.Relabel(ctx, table.Campaign{ID: "c", Invite: "new join"}), s.DeleteSeat(ctx, "c", "temporary"))
	put(table.Seat{ID: "handed back", Secret: "moved", Claims: vex},
		table.Seat{ID: "renewed", Secret: "new seat"},
		table.Seat{ID: "freed", Freed: true},
		table.Seat{ID: table.Screen, Secret: "new screen"},
		table.Seat{ID: "later", Secret: "later", Claims: vex})
	succeed(t, s.DeleteSeat(ctx, "c", "bot:Relay"), s.Close())
	return dir, made.Path, gmSecret
}

func TestARestoreKeepsTheLinksThatWorkAndNoOthers(t *testing.T) {
	mishaps := map[string]func(t *testing.T, path string){
		"sound":            func(*testing.T, string) {},
		"missing":          func(t *testing.T, path string) { succeed(t, os.Remove(path)) },
		"no file of links": func(t *testing.T, path string) { succeed(t, os.Remove(filepath.Join(filepath.Dir(path), linksName))) },
	}
	for name, harm := range harms {
		mishaps[name] = harm.do
	}
	for name, mishap := range mishaps {
		t.Run(name, func(t *testing.T) {
			ctx := t.Context()
			dir, backup, gmSecret := leakedFolder(t)
			mishap(t, filepath.Join(dir, FileName))
			restored, err := Restore(ctx, dir, backup, approveAny)
			succeed(t, err)

			s := open(t, dir)
			secret, _ := s.GMSecret(ctx)
			campaigns, _ := s.Campaigns(ctx)
			if secret != gmSecret || campaigns[0].Invite != "new join" || !cmp.Equal(restored.NewLinks, NewLinks{}) {
				t.Errorf("got %q, %+v and %+v", secret, campaigns, restored.NewLinks)
			}
			seats, _ := s.Seats(ctx, "c")
			want := []table.Seat{
				{ID: table.GM, Notes: "plot"},
				{ID: "kept", Secret: "kept", Claims: vex},
				{ID: "renewed", Secret: "new seat", Claims: vex},
				{ID: "freed", Freed: true, Claims: vex, Notes: "clues"},
				{ID: "handed back", Secret: "moved", Notes: "debts"},
				{ID: "temporary", Freed: true},
				{ID: table.Screen, Secret: "new screen"},
				{ID: "later", Secret: "later"},
			}
			if diff := cmp.Diff(want, seats); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestARestoreReplacesTheLinksThatItKnowsNothingOf(t *testing.T) {
	ctx := t.Context()
	_, backup, _ := leakedFolder(t)
	old, err := storedLinks(ctx, backup)
	succeed(t, err)
	elsewhere := t.TempDir()
	restored, err := Restore(ctx, elsewhere, backup, approveAny)
	succeed(t, err)

	links := workingLinks(ctx, elsewhere)
	if len(links) != len(old) || !cmp.Equal(restored.NewLinks, NewLinks{GM: true, Campaigns: []string{"c"}}) {
		t.Errorf("got %+v and %+v", links, restored.NewLinks)
	}
	for _, l := range links {
		if slices.ContainsFunc(old, func(other link) bool { return other.Secret == l.Secret }) {
			t.Errorf("%+v works again", l)
		}
	}
}
