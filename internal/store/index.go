package store

import (
	"context"
	"database/sql"
)

// Index returns the chunks of a campaign's index, in order.
func (s *Store) Index(ctx context.Context, campaign string) ([][]byte, error) {
	return queryAll(ctx, s.readers, func(chunk *[]byte) []any { return []any{chunk} },
		`SELECT data FROM index_chunks WHERE campaign = ? ORDER BY first`, campaign)
}

// PutIndex stores the chunk of a campaign's index that starts at an entry, and deletes any that start there or later.
func (s *Store) PutIndex(ctx context.Context, campaign string, first int, chunk []byte) error {
	return s.inBatch(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM index_chunks WHERE campaign = ? AND first >= ?`, campaign, first)
		if err == nil {
			_, err = tx.ExecContext(ctx, `INSERT INTO index_chunks VALUES (?, ?, ?)`, campaign, first, chunk)
		}
		return err
	})
}
