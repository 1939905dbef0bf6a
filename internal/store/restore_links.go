package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// NewLinks says which links a restore has replaced, because the data folder could not tell whether they had been ended.
type NewLinks struct {
	GM bool
	// Campaigns has the id of each campaign whose links are all new.
	Campaigns []string
}

// workingLinks returns the links of a data folder, or none if they cannot be known.
func workingLinks(ctx context.Context, dir string) []link {
	if links, err := recordedLinks(dir); err == nil {
		return links
	}
	if links, err := storedLinks(ctx, filepath.Join(dir, FileName)); err == nil {
		return links
	}
	return nil
}

func recordedLinks(dir string) (links []link, err error) {
	text, err := os.ReadFile(filepath.Clean(filepath.Join(dir, linksName)))
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &links)
	return links, err
}

// storedLinks reads only a sound database, since a damaged one may show a secret that has been replaced.
func storedLinks(ctx context.Context, path string) ([]link, error) {
	if _, err := checkDatabase(ctx, path, quickCheck); err != nil {
		return nil, err
	}
	db, err := connect(path, "ro")
	if err != nil {
		return nil, err
	}
	links, err := queryAll(ctx, db, linkFields, selectLinks)
	return links, errors.Join(err, db.Close())
}

// relink gives a backup the links that work now, in place of its own. No secret that is only in the backup is left.
func (s *Store) relink(ctx context.Context, working []link) (made NewLinks, err error) {
	byCampaign := map[string][]link{}
	for _, l := range working {
		byCampaign[l.Campaign] = append(byCampaign[l.Campaign], l)
	}
	err = s.inTransaction(ctx, func(tx *sql.Tx) error {
		old, err := queryAll(ctx, tx, linkFields, selectLinks)
		if err != nil {
			return err
		}
		wanted := slices.Clone(byCampaign[""])
		made.GM = len(wanted) == 0
		for _, l := range old {
			current, known := byCampaign[l.Campaign]
			isJoinLink := l.Campaign != "" && l.Seat == ""
			switch {
			case !known:
				wanted = append(wanted, link{l.Campaign, l.Seat, rand.Text()})
				if isJoinLink {
					made.Campaigns = append(made.Campaigns, l.Campaign)
				}
			case isJoinLink:
				wanted = append(wanted, current...)
			case !slices.ContainsFunc(current, func(other link) bool { return other.Seat == l.Seat }):
				if err := endSeat(ctx, tx, l); err != nil {
					return err
				}
			}
		}
		for _, l := range wanted {
			if err := putLink(ctx, tx, l); err != nil {
				return err
			}
		}
		return nil
	})
	return made, err
}

// endSeat frees a player's seat, which keeps its notes. A bot's seat or the shared screen's is removed.
func endSeat(ctx context.Context, tx *sql.Tx, l link) error {
	statement := `UPDATE seats SET secret = '', freed = 1, ask = '{}' WHERE campaign = ? AND id = ?`
	if audience.IsBot(l.Seat) || l.Seat == table.Screen {
		statement = deleteSeat
	}
	_, err := tx.ExecContext(ctx, statement, l.Campaign, l.Seat)
	return err
}

// putLink stores a secret. A seat that the backup lacks, or has as freed, starts with no character, since
// another seat may hold it there.
func putLink(ctx context.Context, tx *sql.Tx, l link) (err error) {
	switch {
	case l.Campaign == "":
		_, err = tx.ExecContext(ctx, putGMSecret, l.Secret)
	case l.Seat == "":
		_, err = tx.ExecContext(ctx, `UPDATE campaigns SET invite = ? WHERE id = ?`, l.Secret, l.Campaign)
	default:
		_, err = tx.ExecContext(ctx, `
			INSERT INTO seats (campaign, id, secret, claims, real_dice) VALUES (?, ?, ?, 'null', 0)
			ON CONFLICT DO UPDATE SET secret = excluded.secret, claims = iif(freed, 'null', claims), freed = 0`,
			l.Campaign, l.Seat, l.Secret)
	}
	return err
}
