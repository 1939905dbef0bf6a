// Package store keeps campaigns in one SQLite file, and backups of that file beside it.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // registers the driver
)

// FileName is the database's name in a data folder.
const FileName = "referee.db"

// A Store is an open database.
type Store struct {
	dir string
	// writer is one connection, since SQLite takes one write at a time. A read never waits for it.
	writer, readers *sql.DB
	lock            *flock.Flock // nil if it is only being read
	batcher         batcher
	secrets         secretIndex
	// These two are run for every command, so they are prepared once.
	insertEntry, selectEntries *sql.Stmt
}

// mostReaders is how many reads can run at once. Each connection has a page cache of about 2 MB.
const mostReaders = 4

// Open takes a data folder for this process alone, making it if need be, and brings its schema up to date.
// A database that is damaged, or from a newer Referee, is refused before anything is written to it.
func Open(ctx context.Context, dir string) (*Store, error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	db, err := openToWrite(ctx, dir)
	if err != nil {
		return nil, errors.Join(openError(dir, err), lock.Close())
	}
	s := &Store{dir: dir, writer: db, lock: lock}
	err = s.inTransaction(ctx, func(tx *sql.Tx) error { return s.recordLinks(ctx, tx) })
	if err == nil {
		err = s.prepare(ctx)
	}
	if err != nil {
		return nil, errors.Join(openError(dir, err), s.Close())
	}
	return s, nil
}

// prepare opens the pool of readers, and prepares the statements.
func (s *Store) prepare(ctx context.Context) (err error) {
	if s.readers, err = connect(filepath.Join(s.dir, FileName), "ro"); err != nil {
		return err
	}
	s.readers.SetMaxOpenConns(mostReaders)
	s.readers.SetMaxIdleConns(mostReaders)
	if s.insertEntry, err = s.writer.PrepareContext(ctx, insertEntry); err != nil {
		return err
	}
	s.selectEntries, err = s.readers.PrepareContext(ctx, selectEntries)
	return err
}

func openToWrite(ctx context.Context, dir string) (*sql.DB, error) {
	path := filepath.Join(dir, FileName)
	if err := checkNotLost(dir); err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	stored, err := checkDatabase(ctx, path, quickCheck)
	if err != nil && !errors.Is(err, errEmpty) {
		return nil, err
	}
	if 0 < stored && stored < newestSchema() {
		if _, err := BackUp(ctx, dir, BeforeUpgrade); err != nil {
			return nil, err
		}
	}
	// A commit is on the disk before anyone is told of it.
	db, err := connect(path, "rw", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)")
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// OpenToRead opens a data folder to read it, which is safe while another process has it open. If the schema is out of
// date, it falls back on Open, which locks the folder and upgrades it.
func OpenToRead(ctx context.Context, dir string) (*Store, error) {
	if err := checkExists(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, FileName)
	stored, err := checkDatabase(ctx, path, quickCheck)
	if err != nil {
		return nil, openError(dir, err)
	}
	if stored < newestSchema() {
		return Open(ctx, dir)
	}
	db, err := connect(path, "ro")
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir, writer: db} // which refuses every write
	if err := s.prepare(ctx); err != nil {
		return nil, errors.Join(openError(dir, err), s.Close())
	}
	return s, nil
}

func connect(path, mode string, pragmas ...string) (*sql.DB, error) {
	// On macOS a plain sync leaves the data in the drive's cache, where a power cut loses it.
	always := []string{"busy_timeout(5000)", "fullfsync(ON)", "checkpoint_fullfsync(ON)"}
	options := url.Values{"mode": {mode}, "_pragma": append(always, pragmas...)}
	db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+"?"+options.Encode())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// Close closes the database, and lets the folder go. The writer closes last, because only it can move
// the latest commits into the main file.
func (s *Store) Close() (err error) {
	if s.readers != nil {
		err = s.readers.Close()
	}
	err = errors.Join(err, s.writer.Close())
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}
