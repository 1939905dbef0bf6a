package pack

import (
	"embed"
	"errors"
	"reflect"
	"slices"
	"sync"
)

// A Compiler makes one game's catalog from its packs. The fields of Lists are the keys that a pack may have.
type Compiler[Catalog, Lists any] struct {
	System string
	// Embedded holds the pack that ships with Referee.
	Embedded embed.FS
	// Fill puts the entries of all the packs in a catalog, and records what is wrong with them.
	Fill func(*Catalog, *Lists, *Problems)
	Foes func(*Catalog) *Collection[*Foe]
	// Words is only for the Schema.
	Words Words

	cache   cache[Catalog]
	read    sync.Once
	builtIn []File
}

// BuiltIn returns the files of the Embedded pack.
func (c *Compiler[Catalog, Lists]) BuiltIn() []File {
	c.read.Do(func() { c.builtIn = Files(c.Embedded) })
	return slices.Clone(c.builtIn)
}

// Load returns the catalog for some packs, or all of their mistakes as Mistakes. Campaigns with the same packs share one.
func (c *Compiler[Catalog, Lists]) Load(files []File) (*Catalog, error) {
	return c.cache.get(files, func() (*Catalog, error) { return c.compile(files, nil) })
}

// A SheetReader returns the mistakes in the sheet of a foe.
type SheetReader[Catalog any] = func(*Catalog, Node) error

// Verify returns the mistakes that Load would, and those that must not keep a stored campaign from opening.
func (c *Compiler[Catalog, Lists]) Verify(files []File, read SheetReader[Catalog]) error {
	if err := checkAliases(files); err != nil {
		return err
	}
	_, err := c.compile(files, read)
	return err
}

// compile goes on after a mistake, so as to list them all. It checks foes only if it can read them.
func (c *Compiler[Catalog, Lists]) compile(files []File, read SheetReader[Catalog]) (*Catalog, error) {
	root, err := gather(files, c.System)
	if root.Empty() {
		return nil, JoinMistakes(err)
	}
	var lists Lists
	d := decoder{most: MaxMistakes + 1, span: packNumber}
	d.value(root, reflect.ValueOf(&lists).Elem())
	unread := listOf(err, errors.Join(d.mistakes...))

	catalog := new(Catalog)
	problems := Problems{}
	c.Fill(catalog, &lists, &problems)
	for i, foe := range c.Foes(catalog).All {
		foe.Sheet = foe.Sheet.alone()
		switch {
		case read == nil:
		case foe.Sheet.Empty():
			problems.Add(Broken, At(Foes).Item(i), "this foe has no sheet; add one, with the keys of a character file")
		case len(unread) <= MaxMistakes:
			unread = append(unread, listOf(read(catalog, foe.Sheet))...)
		}
	}
	unusable := listOf(root.locate(problems, MaxMistakes+1))
	// A value that could not be read is also unusable, which need not be said too.
	unusable = slices.DeleteFunc(unusable, func(m *Mistake) bool { return slices.ContainsFunc(unread, m.isAt) })
	if err := JoinMistakes(unread, unusable); err != nil {
		return nil, err
	}
	return catalog, nil
}
