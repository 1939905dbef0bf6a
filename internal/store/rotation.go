package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// backupInterval is the least time between automatic backups, so that restarts cannot crowd out the older ones.
const backupInterval = 30 * time.Minute

// retention says how many periods of each length keep their last automatic backup. A period with no backup is not counted, so
// a long break in play removes none.
var retention = []struct {
	period string // a layout that writes all of its times alike
	count  int
}{{time.DateTime, 4}, {time.DateOnly, 7}, {"2006-01", 3}}

// Rotate makes an automatic backup if one is due, and only then removes those that are no longer wanted.
func Rotate(ctx context.Context, dir string, now time.Time) error {
	backups, err := Backups(dir)
	if err != nil {
		return backupError(err)
	}
	// One from the future was made when the clock was wrong, and must not put off the next.
	backups = slices.DeleteFunc(backups, func(b Backup) bool { return b.Reason != Automatic || b.At.After(now) })
	if len(backups) > 0 && (now.Sub(backups[0].At) < backupInterval || !changedSince(dir, backups[0].At)) {
		return nil
	}
	made, err := addBackup(dir, now, Automatic, func(path string) error { return BackUpTo(ctx, dir, path) })
	if err != nil {
		return err
	}
	for _, b := range expired(slices.Insert(backups, 0, made)) {
		err = errors.Join(err, os.Remove(b.Path))
	}
	return errors.Join(err, removePartials(filepath.Dir(made.Path), now))
}

func changedSince(dir string, then time.Time) bool {
	return slices.ContainsFunc([]string{FileName, FileName + walEnding}, func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.Size() > 0 && !info.ModTime().Before(then)
	})
}

// expired returns the backups that retention does not keep. They must be given newest first.
func expired(backups []Backup) []Backup {
	kept := map[string]bool{}
	for _, rule := range retention {
		lasts := slices.CompactFunc(slices.Clone(backups), func(a, b Backup) bool { return a.At.Format(rule.period) == b.At.Format(rule.period) })
		for _, b := range lasts[:min(rule.count, len(lasts))] {
			kept[b.Name] = true
		}
	}
	return slices.DeleteFunc(backups, func(b Backup) bool { return kept[b.Name] })
}

// removePartials removes the backups that a process was stopped in the middle of.
func removePartials(folder string, now time.Time) error {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		draft := strings.HasSuffix(strings.TrimSuffix(file.Name(), "-journal"), partialEnding)
		if info, gone := file.Info(); draft && gone == nil && now.Sub(info.ModTime()) > backupInterval {
			err = errors.Join(err, os.Remove(filepath.Join(folder, file.Name())))
		}
	}
	return err
}
