// Package store keeps campaigns in one SQLite file.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver

	"github.com/referee-rpg/referee/internal/game"
)

// FileName is the database's name in a data folder.
const FileName = "referee.db"

//go:embed migrations/*.sql
var migrations embed.FS

// A Store is an open database.
type Store struct {
	db      *sql.DB
	batcher batcher
}

// Open opens the database in a folder, making both if need be, and brings its schema up to date.
func Open(ctx context.Context, dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	if err := touch(path); err != nil {
		return nil, fmt.Errorf("%w; choose a folder that you can write to with --data", err)
	}
	// A commit is on the disk before anyone is told of it.
	pragmas := url.Values{"_pragma": {"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)"}}
	db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+"?"+pragmas.Encode())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // play reads from memory, so the one writer is all there is
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w", path, err), db.Close())
	}
	return &Store{db: db}, nil
}

// touch makes the file for its owner alone, since it holds the table's secrets.
func touch(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil {
		return nil // closing a second handle would drop this process's locks on it
	}
	file, err := os.OpenFile(filepath.Clean(path), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	stored, newest, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("%w; restore a copy of it, or choose another folder with --data", err)
	}
	if stored > newest {
		return game.ErrNewer
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// GMSecret returns the secret in the GM's link, which is made once and then kept.
func (s *Store) GMSecret(ctx context.Context) (secret string, err error) {
	err = s.db.QueryRowContext(ctx, `
		INSERT INTO settings VALUES ('gm_secret', ?)
		ON CONFLICT DO UPDATE SET value = value RETURNING value`, rand.Text()).Scan(&secret)
	return secret, err
}

// all runs a query and scans each row into the fields that the function points at.
func all[T any](ctx context.Context, db *sql.DB, fields func(*T) []any, query string, args ...any) (list []T, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}
