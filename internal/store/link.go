package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"
)

// linksName is a file beside the database that lists the links that work now. A restore keeps exactly those links, so it needs
// the list even if the database is damaged or gone.
const linksName = "links.json"

// A link is a secret with what it opens. A join link has no Seat, and the GM's has no Campaign either.
type link struct {
	Campaign string `json:"campaign,omitempty"`
	Seat     string `json:"seat,omitempty"`
	Secret   string `json:"secret"`
}

// selectLinks uses only columns that every schema has, since it is also run on a database that is not upgraded.
const selectLinks = `
	SELECT '', '', value FROM settings WHERE name = 'gm_secret'
	UNION ALL SELECT id, '', invite FROM campaigns
	UNION ALL SELECT campaign, id, secret FROM seats WHERE secret != ''`

func linkFields(l *link) []any { return []any{&l.Campaign, &l.Seat, &l.Secret} }

// changeLinks is inTransaction for a write that may make or end a link.
func (s *Store) changeLinks(ctx context.Context, write func(*sql.Tx) error) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		if err := write(tx); err != nil {
			return err
		}
		return s.recordLinks(ctx, tx)
	})
}

// recordLinks brings the file of links and the index of secrets up to date. It comes before the commit, so
// that the file never lists a link that the database has ended.
func (s *Store) recordLinks(ctx context.Context, tx *sql.Tx) error {
	links, err := queryAll(ctx, tx, linkFields, selectLinks)
	if err != nil {
		return err
	}
	s.secrets.add(links)
	text, err := json.Marshal(links) //nolint:gosec // the file is its owner's alone, as the database is
	if err != nil {
		return err
	}
	path := filepath.Join(s.dir, linksName)
	recorded, err := os.ReadFile(filepath.Clean(path))
	if err == nil && bytes.Equal(recorded, text) {
		return nil
	}
	return writeAtomically(path, func(draft *os.File) error {
		_, err := draft.Write(text)
		return err
	})
}

// A secretIndex finds the campaign of a secret. Its keys are digests, so that timing a look-up reveals nothing about a
// secret.
type secretIndex struct {
	mu        sync.RWMutex
	campaigns map[[sha256.Size]byte]string
}

// add removes nothing, so a secret that moves from one seat to another is found throughout.
func (x *secretIndex) add(links []link) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.campaigns == nil {
		x.campaigns = map[[sha256.Size]byte]string{}
	}
	for _, l := range links {
		x.campaigns[sha256.Sum256([]byte(l.Secret))] = l.Campaign
	}
}

// CampaignOf returns the id of the campaign that a secret was made for, or "". The link may have been
// ended since. It never waits for the disk.
func (s *Store) CampaignOf(secret string) string {
	digest := sha256.Sum256([]byte(secret))
	s.secrets.mu.RLock()
	defer s.secrets.mu.RUnlock()
	return s.secrets.campaigns[digest]
}

// GMSecret returns the secret in the GM's link, which is made once and then kept.
func (s *Store) GMSecret(ctx context.Context) (secret string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = 'gm_secret'`).Scan(&secret)
	if errors.Is(err, sql.ErrNoRows) {
		return s.RenewGMSecret(ctx)
	}
	return secret, explain(err)
}

const putGMSecret = `INSERT OR REPLACE INTO settings VALUES ('gm_secret', ?)` //nolint:gosec // a statement, with no secret in it

// RenewGMSecret replaces the secret in the GM's link, and returns the new one.
func (s *Store) RenewGMSecret(ctx context.Context) (string, error) {
	secret := rand.Text()
	return secret, s.changeLinks(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, putGMSecret, secret)
		return err
	})
}
