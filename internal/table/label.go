package table

import (
	"context"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
)

// Label returns a table's campaign as it now is. In a hall, only its ID and System never change.
func (t *Table) Label() Campaign {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.Campaign
}

func (t *Table) setLabel(c Campaign) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.Name, t.Origin, t.Invite = c.Name, c.Origin, c.Invite
	t.notify()
}

// Names lists those of the open campaigns.
func (h *Hall) Names() []string {
	return names.Of(h.Tables(), func(t *Table) string { return t.Label().Name })
}

// freeName numbers a name that is taken, and shortens it to make room for that.
func (h *Hall) freeName(name string) string {
	free, taken, letters := name, h.Names(), []rune(name)
	for n := 2; names.Has(taken, free); n++ {
		number := " " + strconv.Itoa(n)
		free = string(letters[:min(len(letters), game.MaxName-len(number))]) + number
	}
	return free
}

// Rename gives a campaign a name that no other has.
func (h *Hall) Rename(ctx context.Context, id, name string) error {
	return h.relabel(ctx, id, func(c *Campaign) error {
		others := slices.DeleteFunc(h.Names(), func(other string) bool { return other == c.Name })
		c.Name = strings.TrimSpace(name)
		return game.CheckName(c.Name, others)
	})
}

// RenewInvite gives a campaign a new join link, and ends the old one. Seats keep their own links.
func (h *Hall) RenewInvite(ctx context.Context, id string) error {
	return h.relabel(ctx, id, func(c *Campaign) error {
		c.Invite = rand.Text()
		return nil
	})
}

func (h *Hall) relabel(ctx context.Context, id string, change func(*Campaign) error) error {
	h.changing.Lock()
	defer h.changing.Unlock()
	t, err := h.table(id)
	if err != nil {
		return err
	}
	c := t.Label()
	if err := change(&c); err != nil {
		return err
	}
	if err := h.store.Relabel(context.WithoutCancel(ctx), c); err != nil {
		return &SaveError{err}
	}
	t.setLabel(c)
	return nil
}
