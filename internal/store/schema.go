package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"

	"github.com/pressly/goose/v3"

	"github.com/referee-rpg/referee/internal/engine/state"
)

//go:embed migrations/*.sql
var migrations embed.FS

// newestSchema is the number of the last migration.
func newestSchema() int64 {
	files, _ := migrations.ReadDir("migrations") // embedded, and sorted
	newest, _ := goose.NumericComponent(files[len(files)-1].Name())
	return newest
}

func migrator(db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectSQLite3, db, files)
}

func migrate(ctx context.Context, db *sql.DB) error {
	provider, err := migrator(db)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// A checkLevel is how closely a database is checked.
type checkLevel string

const (
	quickCheck checkLevel = "PRAGMA quick_check(1)"     // every page
	fullCheck  checkLevel = "PRAGMA integrity_check(1)" // and every index against its table
)

// checkDatabase checks a database without writing to it, and returns its schema's number.
func checkDatabase(ctx context.Context, path string, how checkLevel) (schema int64, err error) {
	if sizeOf(path) == 0 {
		return 0, errEmpty // SQLite would discard any commits beside it
	}
	db, err := connect(path, "ro")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var tables, ours int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = ?) FROM sqlite_schema`, goose.DefaultTablename).Scan(&tables, &ours)
	switch {
	case err != nil:
		return 0, err
	case tables == 0:
		return 0, errEmpty
	case ours == 0:
		return 0, errForeign
	}
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+goose.DefaultTablename).Scan(&schema); err != nil {
		return 0, err
	}
	if schema > newestSchema() {
		return 0, state.ErrNewer
	}
	var verdict string
	if err := db.QueryRowContext(ctx, string(how)).Scan(&verdict); err != nil || verdict == "ok" {
		return schema, err
	}
	return 0, ErrDamaged
}
