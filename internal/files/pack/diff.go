package pack

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// A Diff is how one set of packs differs from another, entry by entry.
type Diff struct {
	Added   []Listed `json:"added" nullable:"false"`
	Changed []Listed `json:"changed" nullable:"false"`
	Removed []Listed `json:"removed" nullable:"false"`
}

// A Listed is one entry in a Diff.
type Listed struct {
	List string `json:"list" doc:"The key that it is listed under, such as weapons"`
	Name string `json:"name"`
	// Differences are for a changed entry, by its keys.
	Differences []Difference `json:"differences,omitempty"`
}

// A Difference is one thing before and after a change. Either may be empty.
type Difference struct {
	What   string `json:"what"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Differences compares two descriptions of one thing, in the order of their keys.
func Differences(before, after map[string]string) (differences []Difference) {
	either := maps.Clone(before)
	maps.Copy(either, after)
	for _, key := range slices.Sorted(maps.Keys(either)) {
		if before[key] != after[key] {
			differences = append(differences, Difference{key, before[key], after[key]})
		}
	}
	return differences
}

// Compare lists the entries that differ between two sets of a game's packs, with corrections worked in.
// A name counts to the letter, since that is how a saved game refers to an entry.
func Compare(before, after []File, system string) (Diff, error) {
	diff := Diff{[]Listed{}, []Listed{}, []Listed{}}
	old, err := entriesOf(before, system)
	if err != nil {
		return diff, err
	}
	now, err := entriesOf(after, system)
	if err != nil {
		return diff, err
	}
	for _, label := range labels(now) {
		if was, had := old[label]; !had {
			diff.Added = append(diff.Added, Listed{List: label.list, Name: label.name})
		} else if differences := Differences(was.keys(), now[label].keys()); len(differences) > 0 {
			diff.Changed = append(diff.Changed, Listed{label.list, label.name, differences})
		}
	}
	for _, label := range labels(old) {
		if _, kept := now[label]; !kept {
			diff.Removed = append(diff.Removed, Listed{List: label.list, Name: label.name})
		}
	}
	return diff, nil
}

type label struct{ list, name string }

func entriesOf(files []File, system string) (map[label]Node, error) {
	lists, err := gather(files, system)
	entries := map[label]Node{}
	for _, l := range lists.Entries() {
		for _, entry := range l.Value.Items() {
			name := entry.Get("name").Text()
			if name == "" { // then it goes by all that it says
				name = entry.oneLine()
			}
			entries[label{plainKey(l.Key), name}] = entry
		}
	}
	return entries, JoinMistakes(err)
}

func labels(entries map[label]Node) []label {
	return slices.SortedFunc(maps.Keys(entries), func(a, b label) int { return cmp.Or(cmp.Compare(a.list, b.list), cmp.Compare(a.name, b.name)) })
}

var underscores = strings.NewReplacer(" ", "_", "-", "_")

// plainKey spells a key in one way, however its case and spacing were written.
func plainKey(key Node) string {
	return underscores.Replace(strings.ToLower(key.Text()))
}

func (n Node) keys() map[string]string {
	keys := map[string]string{}
	for _, entry := range n.Entries() {
		keys[plainKey(entry.Key)] = entry.Value.oneLine()
	}
	return keys
}

// oneLine writes a value so that its layout, and the order of its keys, make no difference.
func (n Node) oneLine() string {
	switch items := n.Items(); {
	case len(items) == 0:
		return ""
	case n.target().Kind == yaml.MappingNode:
		pairs := names.Of(n.Entries(), func(entry Entry) string { return plainKey(entry.Key) + ": " + entry.Value.oneLine() })
		return "{" + strings.Join(slices.Sorted(slices.Values(pairs)), ", ") + "}"
	case n.target().Kind == yaml.ScalarNode:
		return n.Text()
	case len(items) == 1:
		return items[0].oneLine()
	default:
		return "[" + strings.Join(names.Of(items, Node.oneLine), ", ") + "]"
	}
}
