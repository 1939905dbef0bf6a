package store

import (
	"context"

	"github.com/referee-rpg/referee/internal/table"
)

// Campaigns lists the campaigns, oldest first.
func (s *Store) Campaigns(ctx context.Context) ([]table.Campaign, error) {
	return queryAll(ctx, s.readers, func(c *table.Campaign) []any { return []any{&c.ID, &c.Name, &c.System, &c.Origin, &c.Invite} },
		`SELECT id, name, system, origin, invite FROM campaigns ORDER BY rowid`)
}

// Create stores a campaign together with its first entries.
func (s *Store) Create(ctx context.Context, c table.Campaign, first []table.Entry) error {
	return s.Adopt(ctx, table.Bundle{Campaign: c, Log: first})
}
