package table

import (
	"encoding/json"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/patch"
	"github.com/referee-rpg/referee/internal/table/history"
)

// A Feed writes one screen's view as a series of JSON patches, in a form that docs/api.md gives. Views are
// compared after they are filtered, so a secret change makes no patch.
type Feed struct {
	table *Table
	seat  string
	// Fine is set for patches that give each change by its path, and not whole members.
	Fine bool
	// Watched is the character whose sheet goes with the view, if any.
	Watched game.ID
	watch   game.Watch

	// The rest is what the screen has been sent.
	view *View
	// items goes round by their numbers. The one that is growing may yet get more stages.
	items              [pageLength]history.LogItem
	growing, reversals int
}

// A logPatch has only the entries that are new or changed. The latest page now starts at First.
type logPatch struct {
	Page
	First int `json:"first"`
}

// Feed returns a new one for a seat. It is for one goroutine.
func (t *Table) Feed(seat string) *Feed { return &Feed{table: t, seat: seat} }

// Next returns a patch, or nil if nothing has changed. It holds the table's lock only to look.
func (f *Feed) Next() ([]byte, error) {
	view, log := f.look()
	var changes patch.Object
	switch {
	case f.view == nil:
		changes = patch.Members(nil, &view, "log")
	case f.Fine:
		changes = patch.Paths(f.view, &view)
	default:
		changes = patch.Members(f.view, &view, "log", "scene")
		if scene := patch.Members(&f.view.Scene, &view.Scene); len(scene) > 0 {
			changes["scene"] = scene
		}
	}
	f.view = &view
	if log != nil {
		changes["log"] = log
	}
	if len(changes) == 0 {
		return nil, nil
	}
	return json.Marshal(changes)
}

func (f *Feed) look() (View, *logPatch) {
	t := f.table
	t.mu.Lock()
	defer t.mu.Unlock()
	seen, by := t.view(f.seat)
	if c, err := t.find(f.seat, f.Watched); err == nil && f.seat != Screen {
		watcher := t.viewer(f.seat, c.in)
		watcher.Watch = &f.watch
		seen.Sheet = new(c.sheet(watcher))
	}
	return seen, f.logChanges(by)
}

// logChanges returns nil if the screen has the latest page already.
func (f *Feed) logChanges(by game.Viewer) *logPatch {
	known := f.table.history.KnownTo(f.seat)
	last := known.Items()
	first := max(0, last-pageLength) + 1
	from := first
	if known.Reversals == f.reversals { // then nothing has changed before the last item that was sent
		from = max(first, f.growing)
	}
	var news []history.LogItem
	for number := from; number <= last; number++ {
		if item, sent := known.Item(number), &f.items[number%pageLength]; item != *sent {
			news = append(news, item)
			*sent = item
		}
	}
	f.growing = last
	f.reversals = known.Reversals
	if len(news) == 0 && f.view != nil {
		return nil
	}
	return &logPatch{Page{f.table.logEntries(by, news), first > 1}, first}
}
