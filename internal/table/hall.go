package table

import (
	"context"
	"slices"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/view"
)

// Systems is the games that can be played.
type Systems []contract.System

// Find returns a game by its name.
func (s Systems) Find(name string) (contract.System, error) {
	known := names.Of(s, contract.System.Name)
	if i := names.Index(known, name); i >= 0 {
		return s[i], nil
	}
	return nil, game.Refuse("Systems", "%s", names.Unknown("system", name, known))
}

// For returns the game that an encounter is written for.
func (s Systems) For(e *encounter.Encounter) (contract.System, error) {
	system, err := s.Find(e.System)
	if err != nil {
		return nil, e.Root.Get("system").Errorf("%v", err)
	}
	return system, nil
}

// A Keeper is a Store that can also look after whole campaigns.
type Keeper interface {
	Store
	// CampaignOf returns the id of the campaign that a secret was made for, or "". The link may have been ended since.
	CampaignOf(secret string) string
	// Relabel stores a campaign's name and join secret.
	Relabel(ctx context.Context, c Campaign) error
	// Delete leaves a campaign among the Campaigns, with no Origin, and adds it to the Deletions.
	Delete(ctx context.Context, campaign string, at int64) error
	Deletions(ctx context.Context) ([]Deletion, error)
	Undelete(ctx context.Context, c Campaign) error
	// Adopt stores all of a bundle, or none of it.
	Adopt(ctx context.Context, b Bundle) error
}

// A Hall is every campaign in one store.
type Hall struct {
	Systems Systems
	// Closed has an error for each campaign that could not be opened. Those are left untouched.
	Closed []error

	store Keeper

	// changing is held while a change is stored, and mu only for a moment, so that no request waits for the disk.
	changing sync.Mutex
	// deleted keeps the tables that were open, since a command may still be under way at one.
	deleted map[string]*Table

	mu     sync.Mutex
	tables []*Table // replaced, never changed in place
}

// Current lists the campaigns in a store that have not been deleted, oldest first.
func Current(ctx context.Context, store Keeper) ([]Campaign, error) {
	campaigns, err := store.Campaigns(ctx)
	if err != nil {
		return nil, err
	}
	deletions, err := store.Deletions(ctx)
	return slices.DeleteFunc(campaigns, func(c Campaign) bool {
		return slices.ContainsFunc(deletions, func(d Deletion) bool { return d.ID == c.ID })
	}), err
}

// OpenHall opens the campaigns in a store.
func OpenHall(ctx context.Context, store Keeper, systems Systems) (*Hall, error) {
	campaigns, err := Current(ctx, store)
	if err != nil {
		return nil, err
	}
	h := &Hall{Systems: systems, store: store, deleted: map[string]*Table{}}
	for _, campaign := range campaigns {
		t, err := open(ctx, store, systems, campaign)
		if err != nil {
			h.Closed = append(h.Closed, err)
			continue
		}
		h.tables = append(h.tables, t)
	}
	return h, nil
}

// Resume opens the campaign that was started from an origin, or returns nil if there is none.
func Resume(ctx context.Context, store Store, systems Systems, origin string) (*Table, error) {
	campaigns, err := store.Campaigns(ctx)
	if i := slices.IndexFunc(campaigns, func(c Campaign) bool { return c.Origin == origin }); i >= 0 {
		return open(ctx, store, systems, campaigns[i])
	}
	return nil, err
}

// Tables lists the open campaigns. The list is not to be changed.
func (h *Hall) Tables() []*Table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clip(h.tables)
}

// Find returns the first table that matches, or nil.
func (h *Hall) Find(matches func(*Table) bool) *Table {
	tables := h.Tables()
	if i := slices.IndexFunc(tables, matches); i >= 0 {
		return tables[i]
	}
	return nil
}

// Create starts a campaign, as New does.
func (h *Hall) Create(ctx context.Context, system contract.System, name, origin string, e *encounter.Encounter) (*Table, []view.Warning, error) {
	t, warnings, err := New(ctx, h.store, system, name, origin, e)
	if err != nil {
		return nil, nil, err
	}
	h.add(t)
	return t, warnings, nil
}

func (h *Hall) add(t *Table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.tables = append(h.tables, t)
}

func (h *Hall) table(id string) (*Table, error) {
	if t := h.Find(func(t *Table) bool { return t.ID == id }); t != nil {
		return t, nil
	}
	return nil, game.Refuse("Campaigns", "that campaign is not open; look at the list again")
}

func (h *Hall) hasOrigin(origin string) bool {
	return h.Find(func(t *Table) bool { return t.Label().Origin == origin }) != nil
}

// AddDemos gives each game its ready campaign, unless that is there already.
func (h *Hall) AddDemos(ctx context.Context) error {
	for _, system := range h.Systems {
		origin := "demo:" + system.Name()
		if h.hasOrigin(origin) {
			continue
		}
		demo, err := encounter.Parse(system.Demo(), nil, false)
		if err != nil {
			return err
		}
		if _, _, err := h.Create(ctx, system, h.freeName(demo.Name), origin, demo); err != nil {
			return err
		}
	}
	return nil
}
