package pack

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// A Node is one value in a file. It remembers its place, so that a later complaint can name it.
type Node struct {
	file string
	yaml *yaml.Node
	// origins is set in a value that was gathered from several files.
	origins *origins
}

// origins holds the file of each value that came from another than its parent did.
type origins map[*yaml.Node]string

func (n Node) child(y *yaml.Node) Node {
	if n.origins != nil {
		if file, ok := (*n.origins)[y]; ok {
			return Node{file, y, n.origins}
		}
	}
	return Node{n.file, y, n.origins}
}

// alone returns a value that has the origins of only its own parts. It can then be kept without all that it was gathered with.
func (n Node) alone() Node {
	if n.origins == nil {
		return n
	}
	own := origins{}
	var visit func(*yaml.Node)
	visit = func(y *yaml.Node) {
		if file, ok := (*n.origins)[y]; ok {
			own[y] = file
		}
		for _, part := range y.Content {
			visit(part)
		}
	}
	visit(n.yaml)
	return Node{n.file, n.yaml, &own}
}

// File returns the name of the file that the value is in.
func (n Node) File() string { return n.file }

// Empty reports whether the value is missing or was left blank.
func (n Node) Empty() bool { return n.yaml == nil || n.target().ShortTag() == "!!null" }

// Text returns a single value as it was written.
func (n Node) Text() string {
	if n.Empty() {
		return ""
	}
	return strings.TrimSpace(n.target().Value)
}

// Errorf returns an error that starts with the file, line and column of the value.
func (n Node) Errorf(format string, args ...any) error {
	text := shortenLines(fmt.Sprintf(format, args...))
	if n.yaml == nil || n.file == Draft {
		return errors.New(text)
	}
	return &Mistake{n.file, n.yaml.Line, n.yaml.Column, text}
}

func (n Node) target() *yaml.Node {
	if n.yaml.Alias != nil {
		return n.yaml.Alias
	}
	return n.yaml
}

// An Entry is one line of a mapping.
type Entry struct{ Key, Value Node }

// Entries lists a mapping in file order, followed by whatever "<<" merges in and it does not override.
func (n Node) Entries() []Entry {
	if n.Empty() || n.target().Kind != yaml.MappingNode {
		return nil
	}
	own := make([]Entry, 0, len(n.target().Content)/2)
	var merged []Entry
	for content := n.target().Content; len(content) > 1; content = content[2:] {
		entry := Entry{n.child(content[0]), n.child(content[1])}
		if entry.Key.yaml.Value != "<<" {
			own = append(own, entry)
			continue
		}
		for _, source := range entry.Value.Items() {
			merged = append(merged, source.Entries()...)
		}
	}
	return withRest(own, merged)
}

// withRest appends those of some more entries whose keys are new.
func withRest(own, more []Entry) []Entry {
	if len(more) == 0 {
		return own
	}
	seen := map[string]bool{}
	for _, entry := range own {
		seen[names.Key(entry.Key.Text())] = true
	}
	for _, entry := range more {
		if key := names.Key(entry.Key.Text()); !seen[key] {
			own = append(own, entry)
			seen[key] = true
		}
	}
	return own
}

// Items lists a sequence. A lone value counts as a list of one.
func (n Node) Items() []Node {
	if n.Empty() {
		return nil
	}
	if n.target().Kind != yaml.SequenceNode {
		return []Node{n}
	}
	items := make([]Node, len(n.target().Content))
	for i, item := range n.target().Content {
		items[i] = n.child(item)
	}
	return items
}

// Get returns the value of a key, or the item at a position. It is Empty if there is none.
func (n Node) Get(key string) Node {
	for _, entry := range n.Entries() {
		if names.Same(entry.Key.Text(), key) {
			return entry.Value
		}
	}
	return n.item(key)
}

// item returns the value at a position. A lone value counts as a list of one.
func (n Node) item(position string) Node {
	switch i, err := strconv.Atoi(position); {
	case err != nil || n.Empty():
	case n.target().Kind != yaml.SequenceNode && i == 0:
		return n
	case n.target().Kind == yaml.SequenceNode && 0 <= i && i < len(n.target().Content):
		return n.child(n.target().Content[i])
	}
	return Node{}
}

// Without returns a mapping less some of its keys, so that two readers can share it.
func (n Node) Without(keys ...string) Node {
	if n.Empty() || n.target().Kind != yaml.MappingNode {
		return n
	}
	return n.withEntries(slices.DeleteFunc(n.Entries(), func(entry Entry) bool { return names.Has(keys, entry.Key.Text()) }))
}

// withEntries returns a mapping of some entries, in this value's place.
func (n Node) withEntries(entries []Entry) Node {
	mapping := &yaml.Node{Kind: yaml.MappingNode, Line: n.yaml.Line, Column: n.yaml.Column}
	for _, entry := range entries {
		mapping.Content = append(mapping.Content, entry.Key.yaml, entry.Value.yaml)
	}
	return Node{n.file, mapping, n.origins}
}
