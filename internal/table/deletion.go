package table

import (
	"context"
	"slices"
	"time"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// A Deletion is a campaign that has been deleted. All of it is still stored.
type Deletion struct {
	Campaign
	// At is in Unix milliseconds.
	At int64
}

// Delete takes a campaign out of the hall, so that none of its links opens anything.
func (h *Hall) Delete(ctx context.Context, id string) error {
	h.changing.Lock()
	defer h.changing.Unlock()
	t, err := h.table(id)
	if err != nil {
		return err
	}
	if err := h.store.Delete(context.WithoutCancel(ctx), id, time.Now().UnixMilli()); err != nil {
		return &SaveError{err}
	}
	h.deleted[id] = t
	h.mu.Lock()
	h.tables = slices.DeleteFunc(slices.Clone(h.tables), func(other *Table) bool { return other == t })
	h.mu.Unlock()

	t.mu.Lock()
	defer t.mu.Unlock()
	t.notify() // so that its watchers find it gone
	return nil
}

// Deletions lists the deleted campaigns, latest first.
func (h *Hall) Deletions(ctx context.Context) ([]Deletion, error) { return h.store.Deletions(ctx) }

// Undelete brings a campaign back, links and all. Its name is numbered if another has taken it.
func (h *Hall) Undelete(ctx context.Context, id string) (*Table, error) {
	h.changing.Lock()
	defer h.changing.Unlock()
	deletions, err := h.store.Deletions(ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(deletions, func(d Deletion) bool { return d.ID == id })
	if i < 0 {
		return nil, game.Refuse("Campaigns", "that campaign is not among the deleted ones; look at the list again")
	}
	c, t := deletions[i].Campaign, h.deleted[id]
	if t == nil {
		if t, err = open(ctx, h.store, h.Systems, c); err != nil {
			return nil, err
		}
	}
	if c.Name = h.freeName(c.Name); h.hasOrigin(c.Origin) {
		c.Origin = "" // its encounter has been started afresh, and that is the one to resume
	}
	if err := h.store.Undelete(context.WithoutCancel(ctx), c); err != nil {
		return nil, &SaveError{err}
	}
	delete(h.deleted, id)
	t.setLabel(c)
	h.add(t)
	return t, nil
}
