// Package pack reads the files that people write (characters, encounters and content packs)
// strictly, and says where each mistake is.
package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/referee-rpg/referee/internal/names"
)

// MaxSize is the largest file that is read.
const MaxSize = 4 << 20

// Draft is the name of a file that a builder wrote. Nobody reads it, so its errors name no place.
const Draft = ""

// maxValues bounds a file with its aliases written out.
const maxValues = 500_000

// A Node is one value in a file. It remembers its place, so that a later complaint can name it.
type Node struct {
	file string
	yaml *yaml.Node
}

// Parse reads a YAML or JSON file in UTF-8, UTF-16 or Windows-1252.
func Parse(file string, data []byte) (Node, error) {
	if len(data) > MaxSize {
		return Node{}, fmt.Errorf("%s: the file is over %d MB, which is the limit", file, MaxSize>>20)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(unpaste(ToUTF8(data))))
	var found []Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return Node{}, syntaxError(file, err)
		}
		if root := (Node{file, document.Content[0]}); !root.Empty() {
			found = append(found, root)
		}
	}
	switch {
	case len(found) == 0:
		return Node{}, fmt.Errorf("%s: the file is empty; it should start with a line such as \"system: red\"", file)
	case len(found) > 1:
		return Node{}, found[1].Errorf("a second document starts here; put it in a file of its own")
	case size(found[0].yaml, map[*yaml.Node]int{}) > maxValues:
		return Node{}, fmt.Errorf("%s: with its aliases written out the file has over %d values, which is the limit", file, maxValues)
	}
	return found[0], nil
}

// ToUTF8 converts text as editors save it, and drops a byte order mark.
func ToUTF8(data []byte) []byte {
	var text []byte
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[1] == 0:
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case utf8.Valid(data):
		text = data
	default:
		text, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return bytes.TrimPrefix(text, []byte("\ufeff"))
}

var (
	fence      = regexp.MustCompile("(?m)^```\\w*[ \\r]*$")
	hardSpaces = regexp.MustCompile(`(?m)^[ \x{a0}]+(- ?)?\x{a0}*|[:,-]\x{a0}+`)
)

// unpaste undoes what chat and web pages do to copied text, and leaves every line where it was.
func unpaste(text []byte) []byte {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("```")) {
		text = fence.ReplaceAll(text, nil)
	}
	if !bytes.Contains(text, []byte("\u00a0")) {
		return text
	}
	return hardSpaces.ReplaceAllFunc(text, func(run []byte) []byte { return bytes.ReplaceAll(run, []byte("\u00a0"), []byte(" ")) })
}

func syntaxError(file string, err error) error {
	const hint = "check the indentation (spaces, not tabs), brackets and quotes there"
	if bad, ok := errors.AsType[*yaml.LoadError](err); ok && bad.Mark.Line > 0 {
		return fmt.Errorf("%s:%d:%d: %s; %s", file, bad.Mark.Line, max(1, bad.Mark.Column), bad.Message, hint)
	}
	return fmt.Errorf("%s: not a YAML or JSON text file: %w", file, err)
}

// size counts values as if aliases were written out. An alias that holds itself is past any limit.
func size(n *yaml.Node, known map[*yaml.Node]int) int {
	if n.Alias != nil {
		n = n.Alias
	}
	if total, seen := known[n]; seen {
		return total
	}
	if n.Anchor != "" {
		known[n] = maxValues + 1
	}
	total := 1
	for _, child := range n.Content {
		total = min(total+size(child, known), maxValues+1)
	}
	if n.Anchor != "" {
		known[n] = total
	}
	return total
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
	if n.yaml == nil || n.file == Draft {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("%s:%d:%d: %s", n.file, n.yaml.Line, n.yaml.Column, fmt.Sprintf(format, args...))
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
	var own, merged []Entry
	seen := map[string]bool{}
	for content := n.target().Content; len(content) > 1; content = content[2:] {
		entry := Entry{Node{n.file, content[0]}, Node{n.file, content[1]}}
		if entry.Key.yaml.Value != "<<" {
			own = append(own, entry)
			seen[names.Key(entry.Key.Text())] = true
			continue
		}
		for _, source := range entry.Value.Items() {
			merged = append(merged, source.Entries()...)
		}
	}
	for _, entry := range merged {
		if key := names.Key(entry.Key.Text()); !seen[key] {
			own, seen[key] = append(own, entry), true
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
		items[i] = Node{n.file, item}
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
	if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(n.Items()) {
		return n.Items()[i]
	}
	return Node{}
}

// Without returns a mapping less some of its keys, so that two readers can share it.
func (n Node) Without(keys ...string) Node {
	if n.Empty() || n.target().Kind != yaml.MappingNode {
		return n
	}
	rest := &yaml.Node{Kind: yaml.MappingNode, Line: n.yaml.Line, Column: n.yaml.Column}
	for _, entry := range n.Entries() {
		if !names.Has(keys, entry.Key.Text()) {
			rest.Content = append(rest.Content, entry.Key.yaml, entry.Value.yaml)
		}
	}
	return Node{n.file, rest}
}
