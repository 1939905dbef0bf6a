package campaign

import (
	"context"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table"
)

// Names lists those of the open campaigns.
func (cs *Campaigns) Names() []string {
	return names.Of(cs.Tables(), func(t *table.Table) string { return t.Label().Name })
}

// freeName numbers a name that is taken, and shortens it to make room for that.
func (cs *Campaigns) freeName(name string) string {
	free, taken, letters := name, cs.Names(), []rune(name)
	for n := 2; names.Has(taken, free); n++ {
		number := " " + strconv.Itoa(n)
		free = string(letters[:min(len(letters), game.MaxName-len(number))]) + number
	}
	return free
}

// Rename gives a campaign a name that no other has.
func (cs *Campaigns) Rename(ctx context.Context, id, name string) error {
	return cs.relabel(ctx, id, func(c *table.Campaign) error {
		others := slices.DeleteFunc(cs.Names(), func(other string) bool { return other == c.Name })
		c.Name = strings.TrimSpace(name)
		return game.CheckName(c.Name, others)
	})
}

// RenewInvite gives a campaign a new join link, and ends the old one. Seats keep their own links.
func (cs *Campaigns) RenewInvite(ctx context.Context, id string) error {
	return cs.relabel(ctx, id, func(c *table.Campaign) error {
		c.Invite = rand.Text()
		return nil
	})
}

func (cs *Campaigns) relabel(ctx context.Context, id string, change func(*table.Campaign) error) error {
	cs.changing.Lock()
	defer cs.changing.Unlock()
	t, err := cs.byID(id)
	if err != nil {
		return err
	}
	c := t.Label()
	if err := change(&c); err != nil {
		return err
	}
	if err := cs.store.Relabel(context.WithoutCancel(ctx), c); err != nil {
		return &table.SaveError{Err: err}
	}
	t.SetLabel(c)
	return nil
}
