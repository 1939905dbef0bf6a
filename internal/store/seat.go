package store

import (
	"context"
	"database/sql"

	"github.com/referee-rpg/referee/internal/table"
)

const seatColumns = `id, secret, claims, real_dice, notes, freed, ask, grants_undo, looking`

// seatFields points at the field for each of seatColumns.
func seatFields(seat *table.Seat) []any {
	return []any{&seat.ID, &seat.Secret, asJSON(&seat.Claims), &seat.RealDice, &seat.Notes, &seat.Freed, asJSON(&seat.Ask), &seat.GrantsUndo, &seat.Looking}
}

// Seats lists a campaign's seats, oldest first.
func (s *Store) Seats(ctx context.Context, campaign string) ([]table.Seat, error) {
	return queryAll(ctx, s.readers, seatFields, `SELECT `+seatColumns+` FROM seats WHERE campaign = ? ORDER BY rowid`, campaign)
}

// PutSeat adds a seat or updates it.
func (s *Store) PutSeat(ctx context.Context, campaign string, seat table.Seat) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		var sameLink bool
		err := tx.QueryRowContext(ctx, `SELECT count(*) FROM seats WHERE campaign = ? AND id = ? AND secret = ?`, campaign, seat.ID, seat.Secret).Scan(&sameLink)
		if err != nil {
			return err
		}
		if err := putSeat(ctx, tx, campaign, seat); err != nil {
			return err
		}
		if sameLink { // as whenever notes are typed, which is too often to list every link
			return nil
		}
		return s.recordLinks(ctx, tx)
	})
}

func putSeat(ctx context.Context, tx *sql.Tx, campaign string, seat table.Seat) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO seats (`+seatColumns+`, campaign) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
		ON CONFLICT DO UPDATE SET (`+seatColumns+`) = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)`,
		append(seatFields(&seat), campaign)...)
	return err
}

const deleteSeat = `DELETE FROM seats WHERE campaign = ? AND id = ?`

// DeleteSeat removes a seat.
func (s *Store) DeleteSeat(ctx context.Context, campaign, seat string) error {
	return s.changeLinks(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, deleteSeat, campaign, seat)
		return err
	})
}
