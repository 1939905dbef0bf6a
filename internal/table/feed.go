package table

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
)

// A Feed writes one screen's view as a series of JSON patches. Each has the members of the View, and
// of its Scene, that differ from the last; the first has them all. Views are compared after they
// are filtered, so a secret change makes no patch.
type Feed struct {
	table  *Table
	seat   string
	leaves []leaf
	sent   map[string][]byte // by member
	patch  bytes.Buffer
}

// A logPatch has only the entries that are new or changed. The latest page now starts at First.
type logPatch struct {
	Page
	First int `json:"first"`
}

// Feed returns a new one for a seat. It is for one goroutine.
func (t *Table) Feed(seat string) *Feed {
	return &Feed{table: t, seat: seat, sent: map[string][]byte{}}
}

// Next returns a patch, which is good until the next call, or nil if nothing has changed.
func (f *Feed) Next() ([]byte, error) {
	view, log := f.look()
	f.patch.Reset()
	if changed, err := f.object("", reflect.ValueOf(&view).Elem(), log); err != nil || !changed {
		return nil, err
	}
	return f.patch.Bytes(), nil
}

// look does the part of the work that needs the table's lock.
func (f *Feed) look() (View, *logPatch) {
	t := f.table
	t.mu.Lock()
	defer t.mu.Unlock()
	by := t.viewer(f.seat)
	leaves, more := t.leaves(f.seat, endOfLog)
	news := slices.DeleteFunc(slices.Clone(leaves), f.hasSent)
	var log *logPatch
	if len(news) > 0 || f.leaves == nil {
		log = &logPatch{Page{t.tell(by, news), more}, max(0, t.history.knownTo(f.seat).length()-pageLength) + 1}
	}
	f.leaves = leaves
	return t.view(f.seat, by), log
}

func (f *Feed) hasSent(l leaf) bool {
	i, found := slices.BinarySearchFunc(f.leaves, l, func(a, b leaf) int { return a.number - b.number })
	return found && f.leaves[i] == l
}

// object writes the members of a struct that have changed, and reports whether any had.
func (f *Feed) object(path string, value reflect.Value, log *logPatch) (some bool, err error) {
	f.patch.WriteByte('{')
	for field, member := range value.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "-" || !field.IsExported() {
			continue
		}
		start := f.patch.Len()
		if some {
			f.patch.WriteByte(',')
		}
		f.patch.WriteString(`"` + name + `":`)
		var changed bool
		switch member := member.Addr().Interface().(type) {
		case *game.Scene:
			changed, err = f.object(name, reflect.ValueOf(member).Elem(), nil)
		case *Page:
			changed, err = log != nil, json.NewEncoder(&f.patch).Encode(log)
		default:
			changed, err = f.member(path+"."+name, member)
		}
		if err != nil {
			return false, err
		}
		if some = some || changed; !changed {
			f.patch.Truncate(start)
		}
	}
	f.patch.WriteByte('}')
	return some, nil
}

// member writes a value, and reports whether it differs from the one that was sent.
func (f *Feed) member(path string, value any) (bool, error) {
	start := f.patch.Len()
	err := json.NewEncoder(&f.patch).Encode(value)
	written := f.patch.Bytes()[start:]
	if bytes.Equal(written, f.sent[path]) {
		return false, err
	}
	f.sent[path] = append(f.sent[path][:0], written...)
	return true, err
}
