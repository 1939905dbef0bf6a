package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/referee-rpg/referee/internal/table"
)

// Campaigns lists the campaigns, oldest first.
func (s *Store) Campaigns(ctx context.Context) ([]table.Campaign, error) {
	return all(ctx, s.db, func(c *table.Campaign) []any { return []any{&c.ID, &c.Name, &c.System, &c.Origin, &c.Invite} },
		`SELECT id, name, system, origin, invite FROM campaigns ORDER BY rowid`)
}

// Create stores a campaign together with its first entries.
func (s *Store) Create(ctx context.Context, c table.Campaign, first []table.Entry) error {
	return s.Adopt(ctx, table.Bundle{Campaign: c, Log: first})
}

// PutPicture adds a picture, unless the campaign has it already.
func (s *Store) PutPicture(ctx context.Context, campaign string, p table.Picture) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO pictures VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`, campaign, p.ID, p.Type, p.Data)
	return explain(err)
}

// Picture returns one of a campaign's, or the zero value.
func (s *Store) Picture(ctx context.Context, campaign, id string) (p table.Picture, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT id, type, data FROM pictures WHERE campaign = ? AND id = ?`, campaign, id).Scan(&p.ID, &p.Type, &p.Data)
	if errors.Is(err, sql.ErrNoRows) {
		return p, nil
	}
	return p, err
}
