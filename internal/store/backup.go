package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Backup is a whole database as it once was.
type Backup struct {
	Name   string    `json:"name"`
	Path   string    `json:"path"`
	At     time.Time `json:"at"`
	Reason Reason    `json:"reason"`
	Bytes  int64     `json:"bytes"`
}

// A Reason is why a Backup was made. Only Automatic ones are ever removed.
type Reason string

// The reasons for a backup.
const (
	Automatic     Reason = "automatic"
	Manual        Reason = "manual"
	BeforeUpgrade Reason = "before-upgrade"
	BeforeRestore Reason = "before-restore"
)

const (
	backupFolder = "backups"
	// A backup's name is its time in UTC, its reason and this ending.
	stampLayout, backupEnding = "20060102-150405-", ".db"
)

// Backups lists those of a data folder, newest first.
func Backups(dir string) ([]Backup, error) {
	files, err := os.ReadDir(filepath.Join(dir, backupFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, file := range slices.Backward(files) {
		name, ours := strings.CutSuffix(file.Name(), backupEnding)
		if !ours || len(name) <= len(stampLayout) {
			continue
		}
		if at, err := time.Parse(stampLayout, name[:len(stampLayout)]); err == nil {
			backups = append(backups, backupAt(dir, at, Reason(name[len(stampLayout):])))
		}
	}
	return backups, err
}

func backupAt(dir string, at time.Time, why Reason) Backup {
	at = at.UTC().Truncate(time.Second)
	name := at.Format(stampLayout) + string(why)
	path := filepath.Join(dir, backupFolder, name+backupEnding)
	return Backup{name, path, at, why, sizeOf(path)}
}

// addBackup has a function write a backup, under a name that no other has.
func addBackup(dir string, at time.Time, why Reason, write func(path string) error) (Backup, error) {
	for sizeOf(backupAt(dir, at, why).Path) > 0 {
		at = at.Add(time.Second)
	}
	if err := os.MkdirAll(filepath.Join(dir, backupFolder), 0o700); err != nil {
		return Backup{}, backupError(err)
	}
	if err := write(backupAt(dir, at, why).Path); err != nil {
		return Backup{}, err
	}
	return backupAt(dir, at, why), nil
}

func backupError(err error) error { return fmt.Errorf("no backup was made: %w", explain(err)) }

// BackUp adds a backup to a data folder. It is safe while the folder is in use, and holds up no writer.
func BackUp(ctx context.Context, dir string, why Reason) (Backup, error) {
	if err := checkExists(dir); err != nil {
		return Backup{}, err
	}
	return addBackup(dir, time.Now(), why, func(path string) error { return BackUpTo(ctx, dir, path) })
}

// BackUpTo is BackUp to a new file anywhere.
func BackUpTo(ctx context.Context, dir, path string) error {
	if err := checkExists(dir); err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s is there already; name a new file", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s; make it first", filepath.Dir(path))
	}
	if err := copyDatabase(ctx, filepath.Join(dir, FileName), path); err != nil {
		return backupError(err)
	}
	return nil
}

// copyDatabase copies a sound database as of one moment, its latest commits included.
func copyDatabase(ctx context.Context, from, to string) (err error) {
	if _, err := checkDatabase(ctx, from, quickCheck); err != nil {
		return err
	}
	db, err := connect(from, "ro")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return writeAtomically(to, func(draft *os.File) error {
		path, err := filepath.Abs(draft.Name()) // or one that starts with "file:" would be read as a URI
		if err == nil {
			_, err = db.ExecContext(ctx, `VACUUM INTO ?`, path)
		}
		return err
	})
}
