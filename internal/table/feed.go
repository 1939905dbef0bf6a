package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/referee-rpg/referee/internal/game"
)

// A Feed writes one screen's view as a series of JSON patches. Each has those members of the View,
// and of its Scene, that differ from the last; the first has them all. Views are compared after they
// are filtered, so a secret change makes no patch.
type Feed struct {
	table *Table
	seat  string
	// inner and outer are memory for the next patch.
	inner, outer []byte
	// The rest is what the screen has been sent.
	view, scene sent
	leaves      []leaf
}

// A logPatch has only the entries that are new or changed. The latest page now starts at First.
type logPatch struct {
	Page
	First int `json:"first"`
}

// Feed returns a new one for a seat. It is for one goroutine.
func (t *Table) Feed(seat string) *Feed {
	return &Feed{table: t, seat: seat, view: sent{}, scene: sent{}}
}

// Next returns a patch, which is good until the next call, or nil if nothing has changed. It holds
// the table's lock only to look.
func (f *Feed) Next() ([]byte, error) {
	view, drawn, log := f.look()
	own, badView := membersOf(view, "scene", "log")
	common, badScene := drawn()
	options, badOptions := json.Marshal(view.Scene.Options)
	entries, badLog := json.Marshal(log)
	patch := f.view.news(own)
	if scene := f.scene.news(slices.Concat(common, []member{{"options", options}})); len(scene) > 0 {
		f.inner = appendObject(f.inner[:0], scene)
		patch = append(patch, member{"scene", f.inner})
	}
	if log != nil {
		patch = append(patch, member{"log", entries})
	}
	if err := errors.Join(badView, badScene, badOptions, badLog); err != nil || len(patch) == 0 {
		return nil, err
	}
	f.outer = appendObject(f.outer[:0], patch)
	return f.outer, nil
}

func (f *Feed) look() (view View, scene drawing, log *logPatch) {
	t := f.table
	t.mu.Lock()
	defer t.mu.Unlock()
	by := t.viewer(f.seat)
	leaves, more := t.leaves(f.seat, endOfLog)
	if news := t.tell(by, f.unsent(leaves)); len(news) > 0 {
		log = &logPatch{Page{news, more}, leaves[0].number}
	} else if f.leaves == nil {
		log = &logPatch{First: 1}
	}
	f.leaves = leaves
	return t.view(f.seat, by, game.Scene{}), t.drawing(by.GM), log
}

func (f *Feed) unsent(leaves []leaf) (news []leaf) {
	for _, l := range leaves {
		if i, found := slices.BinarySearchFunc(f.leaves, l.number, func(l leaf, number int) int { return l.number - number }); !found || f.leaves[i] != l {
			news = append(news, l)
		}
	}
	return news
}

// A drawing is a scene as JSON, less its options. It is encoded once, for all the screens that show it.
type drawing func() ([]member, error)

// drawings has the GM's and the players', for one state of the game.
type drawings struct {
	of   game.Game
	byGM map[bool]drawing
}

func (t *Table) drawing(gm bool) drawing {
	if t.drawings.of != t.game {
		t.drawings = drawings{t.game, map[bool]drawing{}}
	}
	if t.drawings.byGM[gm] == nil {
		scene := t.game.Scene(game.Viewer{GM: gm})
		t.drawings.byGM[gm] = sync.OnceValues(func() ([]member, error) { return membersOf(scene, "options") })
	}
	return t.drawings.byGM[gm]
}

// A member is one of a JSON object.
type member struct {
	name  string
	value []byte
}

// membersOf encodes a struct's fields one by one, empty or not.
func membersOf[Struct any](s Struct, except ...string) ([]member, error) {
	fields := reflect.ValueOf(&s).Elem()
	members := make([]member, 0, fields.NumField())
	for field, value := range fields.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "-" || slices.Contains(except, name) {
			continue
		}
		data, err := json.Marshal(value.Addr().Interface())
		if err != nil {
			return nil, err
		}
		members = append(members, member{name, data})
	}
	return members, nil
}

func appendObject(to []byte, members []member) []byte {
	separator := "{"
	for _, m := range members {
		to = append(append(to, separator+`"`+m.name+`":`...), m.value...)
		separator = ","
	}
	return append(to, '}')
}

// sent is the latest value of each member of an object.
type sent map[string][]byte

// news returns the members that differ, and takes them as sent.
func (s sent) news(members []member) []member {
	members = slices.DeleteFunc(members, func(m member) bool { return bytes.Equal(s[m.name], m.value) })
	for _, m := range members {
		s[m.name] = m.value
	}
	return members
}
