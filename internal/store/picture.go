package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/referee-rpg/referee/internal/table"
)

const insertPicture = `INSERT INTO pictures VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`

// PutPicture adds a picture, unless the campaign has it already.
func (s *Store) PutPicture(ctx context.Context, campaign string, p table.Picture) error {
	_, err := s.writer.ExecContext(ctx, insertPicture, campaign, p.ID, p.Type, p.Data)
	return explain(err)
}

// Picture returns one of a campaign's, or the zero value.
func (s *Store) Picture(ctx context.Context, campaign, id string) (p table.Picture, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT id, type, data FROM pictures WHERE campaign = ? AND id = ?`, campaign, id).Scan(&p.ID, &p.Type, &p.Data)
	if errors.Is(err, sql.ErrNoRows) {
		return p, nil
	}
	return p, err
}

// Pictures lists all of a campaign's, oldest first.
func (s *Store) Pictures(ctx context.Context, campaign string) ([]table.ListedPicture, error) {
	return queryAll(ctx, s.readers, func(p *table.ListedPicture) []any { return []any{&p.ID, &p.Type, &p.Bytes} },
		`SELECT id, type, length(data) FROM pictures WHERE campaign = ? ORDER BY rowid`, campaign)
}

// DeletePictures removes some of a campaign's.
func (s *Store) DeletePictures(ctx context.Context, campaign string, ids []string) error {
	_, err := s.writer.ExecContext(ctx, `DELETE FROM pictures WHERE campaign = ? AND id IN (SELECT value FROM json_each(?))`, campaign, asJSON(&ids))
	return explain(err)
}
