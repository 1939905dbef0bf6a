package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restored is what a restore did besides bringing campaigns back.
type Restored struct {
	// Replaced is the backup that it made of what was there, if anything was.
	Replaced Backup
	NewLinks NewLinks
}

// Restore replaces a data folder's database with a backup, except for its links: those that work go on working, and
// those that were ended stay ended. A copy is first checked, upgraded and shown to approve, which may refuse it.
func Restore(ctx context.Context, dir, backup string, approve func(*Store) error) (r Restored, err error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return Restored{}, err
	}
	trial := filepath.Join(dir, "restoring")
	defer func() { err = errors.Join(err, os.RemoveAll(trial), lock.Close()) }()
	err = checkBackup(ctx, backup, trial, func(s *Store) (err error) {
		r.NewLinks, err = s.relink(ctx, workingLinks(ctx, dir))
		if err != nil {
			return err
		}
		return approve(s)
	})
	if err != nil {
		return Restored{}, fmt.Errorf("nothing was changed, because %s cannot be restored: %w", backup, explain(err))
	}
	r.Replaced, err = keepReplaced(ctx, dir)
	if err != nil {
		return Restored{}, fmt.Errorf("nothing was changed, because what is there could not be kept: %w", explain(err))
	}
	path := filepath.Join(dir, FileName)
	for _, ending := range []string{walEnding, indexEnding} { // or SQLite would lay the old commits over the backup
		if err := os.Remove(path + ending); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return r, err
		}
	}
	return r, rename(filepath.Join(trial, FileName), path)
}

// checkBackup opens a copy of a backup in a folder of its own.
func checkBackup(ctx context.Context, backup, trial string, approve func(*Store) error) error {
	if err := errors.Join(os.RemoveAll(trial), os.Mkdir(trial, 0o700)); err != nil {
		return err
	}
	path := filepath.Join(trial, FileName)
	// The bytes are copied first, since even reading a database can leave files beside it.
	if err := copyFiles(backup, path); err != nil {
		return err
	}
	if _, err := checkDatabase(ctx, path, fullCheck); err != nil {
		return err
	}
	s, err := Open(ctx, trial)
	if err != nil {
		return err
	}
	if err := errors.Join(approve(s), s.Close()); err != nil {
		return err
	}
	return checkpoint(ctx, path)
}

// keepReplaced adds the database that a restore will replace to the backups. It copies the bytes, since the database may
// be damaged or from a newer Referee.
func keepReplaced(ctx context.Context, dir string) (Backup, error) {
	path := filepath.Join(dir, FileName)
	if sizeOf(path)+sizeOf(path+walEnding) == 0 {
		return Backup{}, nil
	}
	if _, err := checkDatabase(ctx, path, quickCheck); err == nil {
		if err := checkpoint(ctx, path); err != nil {
			return Backup{}, err
		}
	}
	return addBackup(dir, time.Now(), BeforeRestore, func(to string) error { return copyFiles(path, to) })
}

// checkpoint moves a database's latest commits into its main file, which then stands alone.
func checkpoint(ctx context.Context, path string) error {
	db, err := connect(path, "rw")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	return errors.Join(err, db.Close())
}

// copyFiles copies a database that nobody is writing to, with any commits that are beside it.
func copyFiles(from, to string) error {
	for _, ending := range []string{walEnding, ""} {
		if sizeOf(from+ending) == 0 {
			continue
		}
		err := writeAtomically(to+ending, func(draft *os.File) error {
			source, err := os.Open(filepath.Clean(from + ending))
			if err != nil {
				return err
			}
			_, err = io.Copy(draft, source)
			return errors.Join(err, source.Close())
		})
		if err != nil {
			return err
		}
	}
	return nil
}
