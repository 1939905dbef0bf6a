package pack

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/engine/names"
)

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

// A Labelled is an entry of any kind.
type Labelled interface{ Label() *Named }

// A Collection holds the entries of one kind, in pack order.
type Collection[T Labelled] struct {
	Kind  string
	All   []T
	names []string
	index map[string]T
}

// Put adds entries, and reports those whose names are missing or taken. Each is then given to
// compile, if there is one, with its path.
func (s *Collection[T]) Put(kind string, entries []T, at Path, problems *Problems, compile func(T, Path)) {
	if s.index == nil {
		s.Kind = kind
		s.index = map[string]T{}
	}
	for i, entry := range entries {
		for _, name := range append([]string{entry.Label().Name}, entry.Label().Aliases...) {
			switch other, taken := s.Get(name); {
			case names.Key(name) == "":
				problems.Add(Broken, at.Item(i), "this %s has no name; give it one with a letter or a digit in it", s.Kind)
			case utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, unicode.IsControl):
				problems.Add(Broken, at.Item(i).Key("name"), "a name is one line of at most %d characters; shorten it", maxName)
			case taken && other.Label() != entry.Label():
				problems.Add(Broken, at.Item(i).Key("name"), `the name %q is taken by the %s %s; choose another, or add "%s: true" to change that one`,
					name, s.Kind, other.Label().Name, corrects)
			default:
				s.index[name], s.index[names.Key(name)] = entry, entry
			}
		}
		if utf8.RuneCountInString(entry.Label().Text) > maxText {
			problems.Add(Broken, at.Item(i).Key("text"), "a text holds at most %d characters; shorten it", maxText)
		}
		s.All = append(s.All, entry)
		if indexed, ok := s.index[entry.Label().Name]; ok && indexed.Label() == entry.Label() {
			s.names = append(s.names, entry.Label().Name)
		}
	}
	for i := 0; compile != nil && i < len(entries); i++ {
		compile(entries[i], at.Item(i))
	}
}

// Each calls a function with every entry and its path, given the key that they are listed under.
func (s *Collection[T]) Each(list string, do func(T, Path)) {
	for i, entry := range s.All {
		do(entry, At(list).Item(i))
	}
}

// Get finds an entry by any spelling. Its exact name is found without allocating.
func (s *Collection[T]) Get(name string) (T, bool) {
	entry, ok := s.index[name]
	if !ok && name != "" {
		entry, ok = s.index[names.Key(name)]
	}
	return entry, ok
}

// Need finds an entry that a file names, or records that there is none.
func (s *Collection[T]) Need(name string, at Path, problems *Problems) (T, bool) {
	entry, ok := s.Get(name)
	if !ok {
		problems.Unknown(at, s.Kind, name, s.names)
	}
	return entry, ok
}

// Resolve respells a name as its entry does, or records that there is no such entry.
func (s *Collection[T]) Resolve(name *string, at Path, problems *Problems) (T, bool) {
	entry, ok := s.Need(*name, at, problems)
	if ok {
		*name = entry.Label().Name
	}
	return entry, ok
}

// Spell is Resolve, but returns the name and does not change it in place.
func (s *Collection[T]) Spell(name string, at Path, problems *Problems) string {
	s.Resolve(&name, at, problems)
	return name
}

// Refer is Resolve for a name that may be left out. It returns the zero value if there is no entry.
func (s *Collection[T]) Refer(name *string, at Path, problems *Problems) (entry T) {
	if *name != "" {
		entry, _ = s.Resolve(name, at, problems)
	}
	return entry
}

// ResolveAll is Resolve for each name in a list. It returns the entries that exist.
func (s *Collection[T]) ResolveAll(list []string, at Path, problems *Problems) []T {
	var entries []T
	for i := range list {
		if entry, ok := s.Resolve(&list[i], at.Item(i), problems); ok {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Rekey returns a map with its keys spelt as their entries are, less those that name none.
func Rekey[T Labelled, V any](s *Collection[T], m map[string]V, at Path, problems *Problems) map[string]V {
	rekeyed := map[string]V{}
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if entry, ok := s.Need(name, at.Key(name), problems); ok {
			rekeyed[entry.Label().Name] = m[name]
		}
	}
	return rekeyed
}

// Must returns an entry whose name was checked when it was read, or the zero value.
func (s *Collection[T]) Must(name string) T { return s.index[name] }

// Spellings lists every name and alias.
func (s *Collection[T]) Spellings() []string {
	spellings := s.Names()
	for _, entry := range s.All {
		spellings = append(spellings, entry.Label().Aliases...)
	}
	return spellings
}

// Names lists the entries' names, less any that Put reported, so that Must has an entry for each.
func (s *Collection[T]) Names() []string { return slices.Clone(s.names) }
