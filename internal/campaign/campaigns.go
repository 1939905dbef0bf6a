// Package campaign looks after all the campaigns in a store: it creates, names, deletes, exports and imports them.
// Playing one is the work of package table.
package campaign

import (
	"context"
	"slices"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

// A Store is a table.Store that can also look after whole campaigns.
type Store interface {
	table.Store
	// CampaignOf returns the id of the campaign that a secret was made for, or "". The link may have been ended since.
	CampaignOf(secret string) string
	// Relabel stores a campaign's name and join secret.
	Relabel(ctx context.Context, c table.Campaign) error
	// Delete leaves a campaign among the Campaigns, with no Origin, and adds it to the Deletions.
	Delete(ctx context.Context, campaign string, at int64) error
	Deletions(ctx context.Context) ([]Deletion, error)
	Undelete(ctx context.Context, c table.Campaign) error
	// Adopt stores all of a record, or none of it.
	Adopt(ctx context.Context, r table.Record) error
}

// Campaigns is every campaign in one store.
type Campaigns struct {
	Systems contract.Systems
	// Closed has an error for each campaign that could not be opened. Those are left untouched.
	Closed []error

	store Store

	// changing is held while a change is stored. mu is held only briefly, so that a request that reads the list never waits for
	// the disk.
	changing sync.Mutex
	// deleted keeps the tables that were open, since a command may still be under way at one.
	deleted map[string]*table.Table

	mu     sync.Mutex
	tables []*table.Table // replaced, never changed in place
	seed   *uint64
}

// Current lists the campaigns in a store that have not been deleted, oldest first.
func Current(ctx context.Context, store Store) ([]table.Campaign, error) {
	campaigns, err := store.Campaigns(ctx)
	if err != nil {
		return nil, err
	}
	deletions, err := store.Deletions(ctx)
	return slices.DeleteFunc(campaigns, func(c table.Campaign) bool {
		return slices.ContainsFunc(deletions, func(d Deletion) bool { return d.ID == c.ID })
	}), err
}

// OpenAll opens the campaigns in a store.
func OpenAll(ctx context.Context, store Store, systems contract.Systems) (*Campaigns, error) {
	campaigns, err := Current(ctx, store)
	if err != nil {
		return nil, err
	}
	cs := &Campaigns{Systems: systems, store: store, deleted: map[string]*table.Table{}}
	for _, campaign := range campaigns {
		t, err := table.Open(ctx, store, systems, campaign)
		if err != nil {
			cs.Closed = append(cs.Closed, err)
			continue
		}
		cs.tables = append(cs.tables, t)
	}
	return cs, nil
}

// Resume opens the campaign that was started from an origin, or returns nil if there is none.
func Resume(ctx context.Context, store table.Store, systems contract.Systems, origin string) (*table.Table, error) {
	campaigns, err := store.Campaigns(ctx)
	if i := slices.IndexFunc(campaigns, func(c table.Campaign) bool { return c.Origin == origin }); i >= 0 {
		return table.Open(ctx, store, systems, campaigns[i])
	}
	return nil, err
}

// Tables lists the open campaigns. The list is not to be changed.
func (cs *Campaigns) Tables() []*table.Table {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return slices.Clip(cs.tables)
}

// Find returns the first table that matches, or nil.
func (cs *Campaigns) Find(matches func(*table.Table) bool) *table.Table {
	tables := cs.Tables()
	if i := slices.IndexFunc(tables, matches); i >= 0 {
		return tables[i]
	}
	return nil
}

// Create starts a campaign, as table.New does.
func (cs *Campaigns) Create(ctx context.Context, system contract.System, name, origin string, e *encounter.Encounter) (*table.Table, []view.Warning, error) {
	t, warnings, err := table.New(ctx, cs.store, system, name, origin, e)
	if err != nil {
		return nil, nil, err
	}
	cs.add(t)
	return t, warnings, nil
}

func (cs *Campaigns) add(t *table.Table) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	cs.tables = append(cs.tables, t)
	if cs.seed != nil {
		t.Seed(*cs.seed)
	}
}

// Seed makes Referee's own rolls repeatable, in the campaigns that are open and in those to come.
func (cs *Campaigns) Seed(seed uint64) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	cs.seed = &seed
	for _, t := range cs.tables {
		t.Seed(seed)
	}
}

func (cs *Campaigns) byID(id string) (*table.Table, error) {
	if t := cs.Find(func(t *table.Table) bool { return t.ID == id }); t != nil {
		return t, nil
	}
	return nil, game.Refuse("Campaigns", "that campaign is not open; look at the list again")
}

func (cs *Campaigns) hasOrigin(origin string) bool {
	return cs.Find(func(t *table.Table) bool { return t.Label().Origin == origin }) != nil
}

// TableOf returns the only table that a secret could open, or nil. It takes no table's lock, so wrong
// secrets hold up no game.
func (cs *Campaigns) TableOf(secret string) *table.Table {
	id := cs.store.CampaignOf(secret)
	return cs.Find(func(t *table.Table) bool { return t.ID == id })
}
