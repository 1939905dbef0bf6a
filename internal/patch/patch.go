// Package patch says how one value of a struct differs from another, in terms of their JSON. It compares
// the values themselves, so that what has not changed is never encoded.
package patch

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/state"
)

// An Object is a JSON object that is yet to be encoded.
type Object map[string]any

// Members returns the members of a struct that differ from an earlier value's, or all of them if that is nil.
func Members[T any](before, after *T, except ...string) Object {
	members := Object{}
	for name, i := range fieldsOf(reflect.TypeFor[T]()) {
		now := reflect.ValueOf(after).Elem().Field(i)
		changed := before == nil || !state.SameValue(reflect.ValueOf(before).Elem().Field(i), now)
		if changed && !slices.Contains(except, name) {
			members[name] = now.Interface()
		}
	}
	return members
}

// A Change gives a new Value to whatever is at a Path of keys and positions, parted by slashes.
// With Splice, the Value is instead items for a list, which take the place of those from one position up to another.
type Change struct {
	Path   string  `json:"path"`
	Value  any     `json:"value"`
	Splice *[2]int `json:"splice,omitempty"`
}

// Paths returns an object whose "changes" make one value into another. It is empty if they are the same.
func Paths[T any](before, after *T) Object {
	changes := compare(nil, "", reflect.ValueOf(before), reflect.ValueOf(after))
	if len(changes) == 0 {
		return Object{}
	}
	return Object{"changes": changes}
}

func compare(changes []Change, path string, before, after reflect.Value) []Change {
	switch kind := after.Kind(); {
	case kind == reflect.Pointer && !before.IsNil() && !after.IsNil():
		return compare(changes, path, before.Elem(), after.Elem())
	case kind == reflect.Struct:
		for name, i := range fieldsOf(after.Type()) {
			if !state.SameValue(before.Field(i), after.Field(i)) {
				changes = compare(changes, path+"/"+name, before.Field(i), after.Field(i))
			}
		}
		return changes
	case kind == reflect.Slice && before.Len() > 0 && after.Len() > 0:
		return compareLists(changes, path, before, after)
	}
	return append(changes, Change{Path: path, Value: after.Interface()})
}

// A Keyed item is matched with its earlier self by its key, so that those around it can come and go cheaply.
type Keyed interface{ PatchKey() string }

// compareLists goes item by item through lists of structs that are keyed, or as long as each other. Of any others
// it sends all but the start and the end that they share.
func compareLists(changes []Change, path string, before, after reflect.Value) []Change {
	was, is := before.Len(), after.Len()
	if _, keyed := reflect.TypeAssert[Keyed](after.Index(0).Addr()); keyed {
		return compareKeyed(changes, path, before, after)
	}
	if was == is && after.Type().Elem().Kind() == reflect.Struct {
		for i := range is {
			changes = compareItems(changes, path, i, before.Index(i), after.Index(i))
		}
		return changes
	}
	start := 0
	for start < min(was, is) && state.SameValue(before.Index(start), after.Index(start)) {
		start++
	}
	for start < min(was, is) && state.SameValue(before.Index(was-1), after.Index(is-1)) {
		was--
		is--
	}
	return append(changes, Change{path, after.Slice(start, is).Interface(), &[2]int{start, was}})
}

func compareItems(changes []Change, path string, at int, before, after reflect.Value) []Change {
	if state.SameValue(before, after) {
		return changes
	}
	return compare(changes, path+"/"+strconv.Itoa(at), before, after)
}

// compareKeyed works from the start, so each position is one in the list as the earlier changes have left it.
func compareKeyed(changes []Change, path string, before, after reflect.Value) []Change {
	keys := keysOf(before)
	was, is := 0, 0 // the first items that are yet to be matched
	replaceUpTo := func(old, now int) {
		if old > was || now > is {
			changes = append(changes, Change{path, after.Slice(is, now).Interface(), &[2]int{is, is + old - was}})
		}
		was, is = old+1, now+1
	}
	for now, key := range keysOf(after) {
		if skipped := slices.Index(keys[was:], key); skipped >= 0 {
			old := was + skipped
			replaceUpTo(old, now)
			changes = compareItems(changes, path, now, before.Index(old), after.Index(now))
		}
	}
	replaceUpTo(before.Len(), after.Len())
	return changes
}

func keysOf(list reflect.Value) []string {
	keys := make([]string, list.Len())
	for i := range keys {
		item, _ := reflect.TypeAssert[Keyed](list.Index(i).Addr())
		keys[i] = item.PatchKey()
	}
	return keys
}

var jsonNames sync.Map // by type

// fieldsOf yields the JSON name and the position of each field of a struct that is encoded.
func fieldsOf(t reflect.Type) iter.Seq2[string, int] {
	known, ok := jsonNames.Load(t)
	if !ok {
		var list []string
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			list = append(list, name)
		}
		known, _ = jsonNames.LoadOrStore(t, list)
	}
	return func(yield func(string, int) bool) {
		for i, name := range known.([]string) {
			if name != "-" && !yield(name, i) {
				return
			}
		}
	}
}
