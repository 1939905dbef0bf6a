package pack

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// Format is the newest version of the pack format.
const Format = 1

// A File is a file's name with its text.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Homebrew tells a GM's pack from those that come with Referee.
	Homebrew bool `json:"homebrew,omitempty"`
}

// Homebrew makes a GM's pack of a file. Its text is then UTF-8, which is all that a campaign can store.
func Homebrew(name string, data []byte) File {
	return File{Name: name, Text: string(ToUTF8(data)), Homebrew: true}
}

// Sort separates built-in packs from homebrew.
func Sort(files []File) (builtIn, homebrew []File) {
	for _, file := range files {
		if file.Homebrew {
			homebrew = append(homebrew, file)
		} else {
			builtIn = append(builtIn, file)
		}
	}
	return builtIn, homebrew
}

// With adds homebrew to some packs, each in place of any of its name. Homebrew comes last, in the order of its names.
func With(files []File, more ...File) []File {
	builtIn, homebrew := Sort(files)
	for _, file := range more {
		homebrew = append(slices.DeleteFunc(homebrew, func(old File) bool { return strings.EqualFold(old.Name, file.Name) }), file)
	}
	slices.SortFunc(homebrew, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return append(builtIn, homebrew...)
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

// SystemOf returns the game that a pack says it is for.
func SystemOf(file File) (Node, error) {
	root, err := Parse(file.Name, []byte(file.Text))
	if err != nil {
		return root, err
	}
	if system := root.Get("system"); !system.Empty() {
		return system, nil
	}
	return root, root.Errorf(`a pack starts with "format: %d" and its game, as in "system: red"`, Format)
}

// open parses a pack and checks its header. That comes first so that a newer pack asks for an upgrade, and does not list
// its unknown keys.
func open(file File, system string) (Node, error) {
	root, err := parseStored(file)
	if err != nil {
		return root, err
	}
	var format int
	switch err := Decode(root.Get("format"), &format); {
	case err != nil:
		return root, err
	case format > Format:
		return root, root.Get("format").Errorf("this pack is in format %d, from a newer Referee; upgrade to read it", format)
	case format < 1 || root.Get("system").Empty():
		return root, root.Errorf(`a pack starts with "format: %d" and "system: %s"`, Format, system)
	case !names.Same(root.Get("system").Text(), system):
		return root, root.Get("system").Errorf("this pack is for %q, but the game is %q; add it to a campaign of its own game", root.Get("system").Text(), system)
	}
	return root.Without("format", "system"), nil
}
