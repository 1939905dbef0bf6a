package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const adviseRestore = `run "referee restore" to go back to a backup, or choose another folder with --data`

// What can be wrong with a database, or with the disk under it.
var (
	ErrDamaged  = errors.New("the database is damaged")
	errEmpty    = errors.New("the database is empty")
	errForeign  = errors.New("the database is not Referee's")
	errFull     = errors.New("the disk is full; free some space, and try again")
	errFailing  = errors.New("the disk is full or failing; free some space or check the disk, and try again")
	errReadOnly = errors.New("the folder or a file in it is read-only or not yours; change its permissions, or choose another")
)

// explain puts a failure of the disk or the database in plain words. Any other error is returned as it is.
func explain(err error) error {
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		const primaryCode = 0xff
		switch failed.Code() & primaryCode {
		case sqlite3.SQLITE_FULL:
			return errFull
		case sqlite3.SQLITE_IOERR:
			return errFailing
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
			return errReadOnly
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return ErrDamaged
		}
	}
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return errFull
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return errReadOnly
	}
	return err
}

func openError(dir string, err error) error {
	err = explain(err)
	if errors.Is(err, ErrDamaged) || errors.Is(err, errForeign) {
		err = fmt.Errorf("%w, and has been left as it is; %s", err, adviseRestore)
	}
	return fmt.Errorf("the data folder %s cannot be opened: %w", dir, err)
}
