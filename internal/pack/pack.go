package pack

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/referee-rpg/referee/internal/names"
)

// Format is the newest version of the pack format.
const Format = 1

// A File is a file's name with its text.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Files lists the files of a built-in pack, in the order of their names.
func Files(folder fs.FS) []File {
	var files []File
	// An embedded folder cannot fail to be read.
	_ = fs.WalkDir(folder, ".", func(path string, _ fs.DirEntry, _ error) error {
		if text, err := fs.ReadFile(folder, path); err == nil {
			files = append(files, File{Name: path, Text: string(text)})
		}
		return nil
	})
	return files
}

// A Cache compiles each set of pack files into a catalog once, however many campaigns use it.
type Cache[Catalog any] struct {
	mu     sync.Mutex
	loaded map[string]*Catalog
}

// Load returns the catalog for a game's files. The function adds one file to it, less its header.
func (c *Cache[Catalog]) Load(files []File, system string, add func(*Catalog, Node, *Problems) error) (*Catalog, error) {
	key := strings.Join(names.Of(files, func(f File) string { return f.Text }), "\x00")
	c.mu.Lock()
	defer c.mu.Unlock()
	if catalog, ok := c.loaded[key]; ok {
		return catalog, nil
	}
	catalog := new(Catalog)
	for _, file := range files {
		root, err := open(file, system)
		if err != nil {
			return nil, err
		}
		var problems Problems
		if err := add(catalog, root, &problems); err != nil {
			return nil, err
		}
		if err := root.Locate(problems); err != nil {
			return nil, err
		}
	}
	if c.loaded == nil {
		c.loaded = map[string]*Catalog{}
	}
	c.loaded[key] = catalog
	return catalog, nil
}

// open checks the header first, so that a newer pack asks for an upgrade and does not list its unknown keys.
func open(file File, system string) (Node, error) {
	root, err := Parse(file.Name, []byte(file.Text))
	if err != nil {
		return root, err
	}
	var format int
	switch err := Decode(root.Get("format"), &format); {
	case err != nil:
		return root, err
	case format > Format:
		return root, root.Get("format").Errorf("this pack is in format %d, from a newer Referee; upgrade to read it", format)
	case format < 1 || !names.Same(root.Get("system").Text(), system):
		return root, root.Errorf(`a pack starts with "format: %d" and "system: %s"`, Format, system)
	}
	return root.Without("format", "system"), nil
}
