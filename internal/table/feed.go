package table

import (
	"bytes"
	"encoding/json"

	"github.com/referee-rpg/referee/internal/game"
)

// A Feed writes one screen's view as a series of JSON patches. Each has those members of the View,
// and of its Scene, that differ from the last; the first has them all. Views are compared after they
// are filtered, so a secret change makes no patch.
type Feed struct {
	table *Table
	seat  string
	// inner and outer are memory for the next patch.
	inner, outer patch
	// The rest is what the screen has been sent.
	view    object[View]
	scene   []member
	options member
	// leaves goes round by their numbers. The one that is growing may yet get more stages.
	leaves           [pageLength]leaf
	growing, travels int
}

// A logPatch has only the entries that are new or changed. The latest page now starts at First.
type logPatch struct {
	Page
	First int `json:"first"`
}

// Feed returns a new one for a seat. It is for one goroutine.
func (t *Table) Feed(seat string) *Feed {
	return &Feed{table: t, seat: seat, view: newObject[View]("scene", "log")}
}

// Next returns a patch, which is good until the next call, or nil if nothing has changed. It holds
// the table's lock only to look.
func (f *Feed) Next() ([]byte, error) {
	view, scene, log, err := f.look()
	if err != nil {
		return nil, err
	}
	if err := f.view.set(&view, &f.outer); err != nil {
		return nil, err
	}
	if err := f.patchScene(scene, view.Scene.Options); err != nil {
		return nil, err
	}
	if log != nil {
		entries, err := json.Marshal(log)
		if err != nil {
			return nil, err
		}
		f.outer.add("log", entries)
	}
	return f.outer.finish(), nil
}

func (f *Feed) patchScene(scene []member, options []game.Option) error {
	for i, m := range scene {
		if f.scene == nil || !bytes.Equal(f.scene[i].data, m.data) {
			f.inner.add(m.name, m.data)
		}
	}
	f.scene = scene
	changed, err := f.options.set(options)
	if changed {
		f.inner.add("options", f.options.data)
	}
	if changes := f.inner.finish(); changes != nil {
		f.outer.add("scene", changes)
	}
	return err
}

func (f *Feed) look() (view View, scene []member, log *logPatch, err error) {
	t := f.table
	t.mu.Lock()
	defer t.mu.Unlock()
	by := t.viewer(f.seat)
	log = f.newsOfLog(by)
	scene, err = t.draw(by.GM)
	return t.view(f.seat, by, game.Scene{}), scene, log, err
}

// newsOfLog returns nil if the screen has the latest page already.
func (f *Feed) newsOfLog(by game.Viewer) *logPatch {
	known := f.table.history.knownTo(f.seat)
	first, last := max(0, known.length()-pageLength)+1, known.length()
	from := first
	if known.travels == f.travels { // then nothing has changed before the last public passage that was sent
		from = max(first, f.growing)
	}
	var news []leaf
	for number := from; number <= last; number++ {
		l, sent := known.leaf(number), &f.leaves[number%pageLength]
		if l != *sent {
			news, *sent = append(news, l), l
		}
		if !l.own {
			f.growing = number
		}
	}
	f.travels = known.travels
	if len(news) == 0 && f.scene != nil {
		return nil
	}
	return &logPatch{Page{f.table.tell(by, news), first > 1}, first}
}
