package form

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
)

// A Side is one of two sets of changes to a character: those in a draft, or those made at the table since it was opened.
type Side string

// The sides.
const (
	Mine   Side = "mine"
	Theirs Side = "theirs"
)

// merge applies the changes from base to mine to theirs. All three are one kind of character file, as
// json.Marshal writes it. Where both sides changed a value differently, keep decides, or else that is a clash.
func merge(base, mine, theirs json.RawMessage, keep Side) (merged json.RawMessage, clashes []string) {
	m := merger{keep: keep}
	merged = m.object("", versions{base, mine, theirs})
	return merged, m.clashes
}

type merger struct {
	keep    Side
	clashes []string
}

// versions is one value three ways. It is nil where it is absent.
type versions struct{ base, mine, theirs json.RawMessage }

// all reports whether every version that is present starts with a bracket.
func (v versions) all(bracket byte) bool {
	return !slices.ContainsFunc([]json.RawMessage{v.base, v.mine, v.theirs}, func(value json.RawMessage) bool { return value != nil && value[0] != bracket })
}

// oneThing reports whether both sides still mean the thing that the base did, and so can be merged field by field.
func (v versions) oneThing() bool {
	id := identity(v.mine)
	return id == identity(v.theirs) && (v.base == nil || id == identity(v.base))
}

func (m *merger) value(path string, v versions) json.RawMessage {
	switch {
	case bytes.Equal(v.mine, v.base):
		return v.theirs
	case bytes.Equal(v.theirs, v.base), bytes.Equal(v.theirs, v.mine):
		return v.mine
	case v.all('['):
		return m.list(path, v)
	case v.all('{') && v.oneThing():
		return m.object(path, v)
	case m.keep == Theirs:
		return v.theirs
	case m.keep != Mine:
		m.clashes = append(m.clashes, fmt.Sprintf("%s: you made it %s, and it is now %s", strings.TrimSpace(path), describe(v.mine), describe(v.theirs)))
	}
	return v.mine
}

func (m *merger) object(path string, v versions) json.RawMessage {
	base, mine, theirs := decoded[game.Fields](v.base), decoded[game.Fields](v.mine), decoded[game.Fields](v.theirs)
	keys := slices.Concat(slices.Collect(maps.Keys(mine)), slices.Collect(maps.Keys(theirs)))
	slices.Sort(keys)
	merged := game.Fields{}
	for _, key := range slices.Compact(keys) {
		field := versions{base[key], mine[key], theirs[key]}
		if key == "count" {
			merged[key] = addCounts(field)
		} else if value := m.value(path+" "+strings.ReplaceAll(key, "_", " "), field); value != nil {
			merged[key] = value
		}
	}
	return encoded(merged)
}

// addCounts lets rounds be bought in the builder while others are fired at the table.
func addCounts(v versions) json.RawMessage {
	return encoded(max(0, decoded[int](v.theirs)+decoded[int](v.mine)-decoded[int](v.base)))
}

// list keeps their order, and puts what I added after it.
func (m *merger) list(path string, v versions) json.RawMessage {
	_, base := keyed(v.base)
	myKeys, mine := keyed(v.mine)
	keys, theirs := keyed(v.theirs)
	for _, key := range myKeys {
		if theirs[key] == nil {
			keys = append(keys, key)
		}
	}
	merged := []json.RawMessage{}
	for _, key := range keys {
		if item := m.value(path+" "+key.identity, versions{base[key], mine[key], theirs[key]}); item != nil {
			merged = append(merged, item)
		}
	}
	return encoded(merged)
}

// An itemKey finds one item in each version of a list. Nth tells apart those that are alike.
type itemKey struct {
	identity string
	nth      int
}

func keyed(list json.RawMessage) (keys []itemKey, items map[itemKey]json.RawMessage) {
	items = map[itemKey]json.RawMessage{}
	alike := map[string]int{}
	for _, item := range decoded[[]json.RawMessage](list) {
		id := cmp.Or(identity(item), string(item))
		key := itemKey{id, alike[id]}
		alike[id]++
		keys = append(keys, key)
		items[key] = item
	}
	return keys, items
}

// identity returns the words by which character files tell one thing from another, or "" for any other value.
func identity(value json.RawMessage) string {
	thing := decoded[struct{ Name, Type, For string }](value)
	return cmp.Or(thing.Name, strings.TrimSpace(thing.Type+" "+thing.For))
}

func describe(value json.RawMessage) string {
	const longest = 60
	if value == nil {
		return "nothing"
	}
	text := []rune(cmp.Or(identity(value), decoded[string](value), string(value)))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}

// decoded returns the zero value for what is absent, or is of another type.
func decoded[T any](data json.RawMessage) (value T) {
	_ = json.Unmarshal(data, &value)
	return value
}

func encoded[T game.Fields | []json.RawMessage | int](value T) json.RawMessage {
	data, _ := json.Marshal(value) // their parts are valid JSON already
	return data
}
