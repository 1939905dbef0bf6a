package campaign_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"strings"
	"sync"
	"testing"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

// A stored is the campaigns of a real store.
type stored struct {
	*campaign.Campaigns
	t  testing.TB
	db *store.Store
}

func noCampaigns(t testing.TB) *stored {
	db, err := store.Open(t.Context(), t.TempDir())
	h := &stored{t: t, db: db}
	h.succeed(err)
	t.Cleanup(func() { _ = db.Close() })
	return h.reopened()
}

// demoCampaigns returns the demos and the first table, which has a player, a picture, notes and something to redo.
func demoCampaigns(t testing.TB) (*stored, *table.Table) {
	h, ctx := noCampaigns(t), t.Context()
	h.succeed(h.AddDemos(ctx))
	at := h.Tables()[0]
	var drawing bytes.Buffer
	h.succeed(png.Encode(&drawing, image.NewGray(image.Rect(0, 0, 2, 2))))
	picture, notAdded := at.AddPicture(ctx, drawing.Bytes())
	seat, unseated := at.Join(ctx, 1)
	h.succeed(notAdded, unseated, at.KeepNotes(ctx, seat.ID, "Zoë <owes> me"), at.KeepNotes(ctx, table.GM, "a trap"), at.UseRealDice(ctx, seat.ID, true))
	for _, line := range []string{"picture " + picture.ID, "whisper psst", "set Marrow hp 12", "set Marrow hp 3", "undo"} {
		_, err := at.Play(ctx, table.Request{ID: line, Seat: table.GM, Line: line})
		h.succeed(err)
	}
	return h, at
}

func (h *stored) succeed(errs ...error) {
	h.t.Helper()
	if err := errors.Join(errs...); err != nil {
		h.t.Fatal(err)
	}
}

func (h *stored) reopened() *stored {
	h.t.Helper()
	campaigns, err := campaign.OpenAll(h.t.Context(), h.db, games.All)
	h.succeed(err)
	h.succeed(campaigns.Closed...)
	return &stored{campaigns, h.t, h.db}
}

// wantNames holds for the campaigns as they are, and after a restart.
func (h *stored) wantNames(want ...string) {
	h.t.Helper()
	for _, got := range [][]string{h.Names(), h.reopened().Names()} {
		for _, name := range want {
			if len(got) != len(want) || !names.Has(got, name) {
				h.t.Fatalf("there are %q, want %q", got, want)
			}
		}
	}
}

const noodles, gate = "The Noodle Bar Job", "The Gate Between Worlds"

func TestADeletedCampaignComesBackAsItWas(t *testing.T) {
	for _, restart := range []bool{false, true} {
		h, at := demoCampaigns(t)
		label, seq := at.Label(), at.View(table.GM).Seq
		h.succeed(h.Delete(t.Context(), at.ID))
		if h.wantNames(gate); restart {
			h = h.reopened()
		}
		back, err := h.Undelete(t.Context(), at.ID)
		if h.succeed(err); back.Label() != label || back.View(table.GM).Seq != seq || back.Notes(table.GM) != "a trap" {
			t.Errorf("%+v came back as %+v", label, back.Label())
		}
		h.succeed(h.reopened().AddDemos(t.Context()))
		h.wantNames(noodles, gate)
		if _, err := h.Undelete(t.Context(), at.ID); err == nil {
			t.Error("it came back twice")
		}
	}
}

func TestADeletedCampaignGivesUpItsNameAndItsEncounter(t *testing.T) {
	h, at := demoCampaigns(t)
	origin := at.Origin
	h.succeed(h.Delete(t.Context(), at.ID), h.AddDemos(t.Context()))
	_, err := h.Undelete(t.Context(), at.ID)
	resumed, failed := campaign.Resume(t.Context(), h.db, games.All, origin)
	h.succeed(err, failed)
	if h.wantNames(noodles, gate, noodles+" 2"); resumed.ID == at.ID {
		t.Error("the old campaign was resumed, and not the new")
	}
}

func TestRenaming(t *testing.T) {
	h, at := demoCampaigns(t)
	for name, because := range map[string]string{"the gate between worlds": "taken", " ": "missing", strings.Repeat("x", game.MaxName+1): "at most"} {
		if err := h.Rename(t.Context(), at.ID, name); err == nil || !strings.Contains(err.Error(), because) {
			t.Errorf("%q gave %v", name, err)
		}
	}
	h.succeed(h.Rename(t.Context(), at.ID, strings.ToUpper(noodles)), h.Rename(t.Context(), at.ID, " Night Shift "))
	if h.wantNames("Night Shift", gate); at.View(table.GM).Name != "Night Shift" {
		t.Errorf("the table is called %q", at.View(table.GM).Name)
	}
}

func TestRenewalsAndRenamesAtOnceAreAllStored(t *testing.T) {
	h, at := demoCampaigns(t)
	old := at.Label().Invite
	var all sync.WaitGroup
	for range 5 {
		all.Go(func() {
			if err := errors.Join(h.RenewInvite(t.Context(), at.ID), h.Rename(t.Context(), at.ID, "Night Shift")); err != nil {
				t.Error(err)
			}
		})
		all.Go(func() { at.View(table.GM) })
	}
	all.Wait()
	if live, stored := at.Label(), h.reopened().Tables()[0].Label(); live != stored || live.Invite == old {
		t.Errorf("it is %+v, and stored as %+v", live, stored)
	}
}

func TestAChangeThatCannotBeSavedIsNotMade(t *testing.T) {
	h, at := demoCampaigns(t)
	label := at.Label()
	h.succeed(h.db.Close())
	for _, err := range []error{h.Rename(t.Context(), at.ID, "New"), h.RenewInvite(t.Context(), at.ID), h.Delete(t.Context(), at.ID)} {
		if _, unsaved := errors.AsType[*table.SaveError](err); !unsaved || h.Tables()[0].Label() != label {
			t.Errorf("got %v, and %+v", err, h.Tables()[0].Label())
		}
	}
}
