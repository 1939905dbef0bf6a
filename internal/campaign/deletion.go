package campaign

import (
	"context"
	"slices"
	"time"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table"
)

// A Deletion is a campaign that has been deleted. All of it is still stored.
type Deletion struct {
	table.Campaign
	// At is in Unix milliseconds.
	At int64
}

// Delete takes a campaign out of the list, so that none of its links opens anything.
func (cs *Campaigns) Delete(ctx context.Context, id string) error {
	cs.changing.Lock()
	defer cs.changing.Unlock()
	t, err := cs.byID(id)
	if err != nil {
		return err
	}
	if err := cs.store.Delete(context.WithoutCancel(ctx), id, time.Now().UnixMilli()); err != nil {
		return &table.SaveError{Err: err}
	}
	cs.deleted[id] = t
	cs.mu.Lock()
	cs.tables = slices.DeleteFunc(slices.Clone(cs.tables), func(other *table.Table) bool { return other == t })
	cs.mu.Unlock()
	t.Wake()
	return nil
}

// Deletions lists the deleted campaigns, latest first.
func (cs *Campaigns) Deletions(ctx context.Context) ([]Deletion, error) {
	return cs.store.Deletions(ctx)
}

// Undelete brings a campaign back, links and all. Its name is numbered if another has taken it.
func (cs *Campaigns) Undelete(ctx context.Context, id string) (*table.Table, error) {
	cs.changing.Lock()
	defer cs.changing.Unlock()
	deletions, err := cs.store.Deletions(ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(deletions, func(d Deletion) bool { return d.ID == id })
	if i < 0 {
		return nil, game.Refuse("Campaigns", "that campaign is not among the deleted ones; look at the list again")
	}
	c := deletions[i].Campaign
	t := cs.deleted[id]
	if t == nil {
		if t, err = table.Open(ctx, cs.store, cs.Systems, c); err != nil {
			return nil, err
		}
	}
	c.Name = cs.freeName(c.Name)
	if cs.hasOrigin(c.Origin) {
		c.Origin = "" // its encounter has been started afresh, and that is the one to resume
	}
	if err := cs.store.Undelete(context.WithoutCancel(ctx), c); err != nil {
		return nil, &table.SaveError{Err: err}
	}
	delete(cs.deleted, id)
	t.SetLabel(c)
	cs.add(t)
	return t, nil
}
