package builder

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/state"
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

// Rebase takes the change from before to after, and makes it to a third JSON value. Where the two clash, that change wins.
func Rebase(before, after, onto json.RawMessage) json.RawMessage {
	m := merger{keep: Mine}
	return m.value("", versions{before, after, onto})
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

// oneThing reports whether all three versions are of the same item, and so can be merged field by field.
func (v versions) oneThing() bool {
	id := identity(v.mine)
	return id == identity(v.theirs) && (v.base == nil || id == identity(v.base))
}

func (m *merger) value(path string, v versions) json.RawMessage {
	switch {
	case bytes.Equal(v.mine, v.base):
		return v.theirs
	case bytes.Equal(v.theirs, v.base):
		return v.mine
	case v.all('['):
		return m.list(path, v)
	case v.all('{') && v.oneThing():
		return m.object(path, v)
	case bytes.Equal(v.theirs, v.mine):
		return v.mine
	case m.settle(path, "you made it %s, and it is now %s", describe(v.mine), describe(v.theirs)) == Theirs:
		return v.theirs
	}
	return v.mine
}

// settle returns the side that wins a clash, and records the clash if nobody has chosen one.
func (m *merger) settle(path, format string, args ...any) Side {
	if m.keep == "" {
		m.clashes = append(m.clashes, strings.TrimSpace(path)+": "+fmt.Sprintf(format, args...))
	}
	return m.keep
}

func (m *merger) object(path string, v versions) json.RawMessage {
	base, mine, theirs := decoded[state.Fields](v.base), decoded[state.Fields](v.mine), decoded[state.Fields](v.theirs)
	keys := slices.Concat(slices.Collect(maps.Keys(mine)), slices.Collect(maps.Keys(theirs)))
	slices.Sort(keys)
	merged := state.Fields{}
	for _, key := range slices.Compact(keys) {
		field := versions{base[key], mine[key], theirs[key]}
		if key == "count" {
			merged[key] = m.count(path, field)
		} else if value := m.value(path+" "+strings.ReplaceAll(key, "_", " "), field); value != nil {
			merged[key] = value
		}
	}
	return encoded(merged)
}

// bothAdded is a clash, since it may be two purchases or one draft that is saved again.
const bothAdded = "you added this, and so has someone else"

// count adds both sides' changes, so that rounds can be bought in the builder while others are fired at the table.
func (m *merger) count(path string, v versions) json.RawMessage {
	base, mine, theirs := decoded[int](v.base), decoded[int](v.mine), decoded[int](v.theirs)
	if mine == theirs && (mine <= base || m.settle(path, bothAdded) != Mine) {
		return encoded(theirs)
	}
	return encoded(max(0, theirs+mine-base))
}

// list keeps the order of the table's version, and appends what the draft added. An item that was removed at the table stays
// removed, since another character may have it now.
func (m *merger) list(path string, v versions) json.RawMessage {
	if numbers, ok := m.numbers(path, v); ok {
		return encoded(numbers)
	}
	_, base := keyed(v.base)
	myKeys, mine := keyed(v.mine)
	theirKeys, theirs := keyed(v.theirs)
	merged := []json.RawMessage{}
	for _, key := range theirKeys {
		item := theirs[key]
		if base[key] != nil || isCounted(item) {
			item = m.value(path+" "+key.identity, versions{base[key], mine[key], item})
		}
		if item != nil {
			merged = append(merged, item)
		}
	}
	for _, key := range myKeys {
		switch {
		case base[key] != nil, isCounted(theirs[key]):
		case theirs[key] == nil, m.settle(path+" "+key.identity, bothAdded) == Mine:
			merged = append(merged, renamed(mine[key], merged))
		}
	}
	return encoded(merged)
}

// numbers merges lists of a fixed number of numbers, place by place.
func (m *merger) numbers(path string, v versions) (merged []json.RawMessage, ok bool) {
	base, mine, theirs := decoded[[]json.Number](v.base), decoded[[]json.Number](v.mine), decoded[[]json.Number](v.theirs)
	if len(base) == 0 || slices.Contains(base, "") || len(mine) != len(base) || len(theirs) != len(base) {
		return nil, false
	}
	for i := range base {
		merged = append(merged, m.value(path, versions{[]byte(base[i]), []byte(mine[i]), []byte(theirs[i])}))
	}
	return merged, true
}

func isCounted(item json.RawMessage) bool { return decoded[state.Fields](item)["count"] != nil }

// renamed numbers an item whose name is taken in a list.
func renamed(item json.RawMessage, list []json.RawMessage) json.RawMessage {
	fields, taken := decoded[state.Fields](item), names.Of(list, identity)
	if fields["name"] == nil || fields["type"] == nil || !names.Has(taken, identity(item)) {
		return item
	}
	fields["name"] = encoded(names.Unique(identity(item), taken))
	return encoded(fields)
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

func encoded[T state.Fields | []json.RawMessage | int | string](value T) json.RawMessage {
	data, _ := json.Marshal(value) // their parts are valid JSON already
	return data
}
