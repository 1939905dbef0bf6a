package pack

import (
	"fmt"
	"sync"

	"github.com/referee-rpg/referee/internal/names"
)

// Format is the newest version of the pack format.
const Format = 1

// A Header opens every content pack.
type Header struct {
	Format int    `json:"format"`
	System string `json:"system"`
}

// A File is one file of a pack, as a campaign stores it.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Read decodes one file of a pack for the given game.
func Read[T any](file File, system string, into *T) (Node, error) {
	root, err := Parse(file.Name, []byte(file.Text))
	if err != nil {
		return root, err
	}
	// The header comes first: a newer pack should ask for an upgrade, not list its unknown keys.
	var header Header
	if err := Decode(root.Get("format"), &header.Format); err != nil {
		return root, err
	}
	switch {
	case header.Format > Format:
		return root, root.Get("format").Errorf("this pack is in format %d, from a newer Referee; upgrade to read it", header.Format)
	case header.Format < 1 || !names.Same(root.Get("system").Text(), system):
		return root, root.Errorf(`a pack starts with "format: %d" and "system: %s"`, Format, system)
	}
	return root, Decode(root.Without("format", "system"), into)
}

// Named is what every entry of a pack has. Saved games refer to an entry by its name.
type Named struct {
	Name string `json:"name"`
	// Aliases are other names that it answers to.
	Aliases []string `json:"aliases,omitempty"`
	// Text is a short description for players.
	Text string `json:"text,omitempty"`
}

// Label returns the entry's own name and description.
func (n *Named) Label() *Named { return n }

// A Shelf holds the entries of one kind, in pack order.
type Shelf[T interface{ Label() *Named }] struct {
	Kind  string
	All   []T
	index map[string]T
}

// Put adds entries, and reports those whose names are missing or taken.
func (s *Shelf[T]) Put(entries []T, at Path, problems *Problems) {
	if s.index == nil {
		s.index = map[string]T{}
	}
	for i, entry := range entries {
		for _, name := range append([]string{entry.Label().Name}, entry.Label().Aliases...) {
			if _, taken := s.Get(name); taken || names.Key(name) == "" {
				problems.Add(Broken, at.Item(i), "each %s needs a name of its own, and %q is not one", s.Kind, name)
			}
			s.index[name], s.index[names.Key(name)] = entry, entry
		}
		s.All = append(s.All, entry)
	}
}

// Get finds an entry by any spelling. Its exact name is found without allocating.
func (s *Shelf[T]) Get(name string) (T, bool) {
	entry, ok := s.index[name]
	if !ok && name != "" {
		entry, ok = s.index[names.Key(name)]
	}
	return entry, ok
}

// Need finds an entry that a file names, or records that there is none.
func (s *Shelf[T]) Need(name string, at Path, problems *Problems) (T, bool) {
	entry, ok := s.Get(name)
	if !ok {
		problems.Add(Broken, at, "%s", names.Unknown(s.Kind, name, s.Names()))
	}
	return entry, ok
}

// Names lists the entries' names.
func (s *Shelf[T]) Names() []string {
	return names.Of(s.All, func(entry T) string { return entry.Label().Name })
}

// A Cache compiles each set of pack files once, however many campaigns use it.
type Cache[T any] struct {
	mu     sync.Mutex
	loaded map[string]T
}

// Load returns the compiled form of the files.
func (c *Cache[T]) Load(files []File, compile func([]File) (T, error)) (T, error) {
	key := fmt.Sprintf("%q", files)
	c.mu.Lock()
	defer c.mu.Unlock()
	if loaded, ok := c.loaded[key]; ok {
		return loaded, nil
	}
	loaded, err := compile(files)
	if err == nil {
		if c.loaded == nil {
			c.loaded = map[string]T{}
		}
		c.loaded[key] = loaded
	}
	return loaded, err
}
