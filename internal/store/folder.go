package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const (
	lockName = "referee.lock"
	// SQLite keeps the latest commits, and an index of them, in two files with these endings.
	walEnding, indexEnding = "-wal", "-shm"
)

// errInUse is wrapped by the error for a data folder that another Referee has open.
var errInUse = errors.New("another Referee is using it; use that one, stop it first, or choose another folder with --data")

// lockFolder locks a data folder. The operating system releases the lock when the process ends, however it ends.
func lockFolder(dir string) (*flock.Flock, error) {
	if err := checkWritable(dir); err != nil {
		return nil, openError(dir, err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = errInUse
	}
	if err != nil {
		return nil, openError(dir, err)
	}
	return lock, nil
}

func checkWritable(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(dir, "probe")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// createPrivate creates the database's file, readable only by its owner since it holds the table's secrets. It fails if
// any of the files cannot be written, which SQLite would not report until the first write.
func createPrivate(path string) error {
	for name, create := range map[string]int{path: os.O_CREATE, path + walEnding: 0, path + indexEnding: 0} {
		file, err := os.OpenFile(filepath.Clean(name), os.O_RDWR|create, 0o600)
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func checkExists(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, FileName)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s in %s; name the folder of your campaigns with --data", FileName, dir)
	}
	return nil
}

// checkNotLost refuses a folder that has been used but has no database. Starting afresh there would discard the latest
// commits, and in time rotate the backups away.
func checkNotLost(dir string) error {
	path := filepath.Join(dir, FileName)
	if sizeOf(path) > 0 {
		return nil
	}
	backups, err := Backups(dir)
	if len(backups) > 0 || sizeOf(path+walEnding) > 0 {
		return fmt.Errorf("%s is missing or empty, though the folder has been used; %s", FileName, adviseRestore)
	}
	return err
}

// sizeOf is 0 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// writeAtomically has a function fill a file, which gets its name only once all of it is on the disk.
func writeAtomically(path string, fill func(draft *os.File) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), "*"+partialEnding)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // unless it has been renamed
	if err := errors.Join(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return rename(draft.Name(), path)
}

const partialEnding = ".partial"

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Clean(filepath.Dir(to))); err == nil {
		_ = dir.Sync() // not every system can flush a folder
		_ = dir.Close()
	}
	return nil
}
