package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
)

const (
	maxActor = 16 << 20
	maxDepth = 100
)

var (
	errDeep  = fmt.Errorf("it is nested over %d deep, which is the limit", maxDepth)
	errShort = errors.New("its JSON stops short; export or copy it again")
)

// A document is one of Foundry's records, not yet checked.
type document struct {
	line int
	text []byte
	// outline is the text with its objects and lists emptied, which is quick to decode.
	outline []byte
	err     error
}

// cutJSON finds the documents in a list, or in a file that has one or more after another.
func cutJSON(text []byte) iter.Seq[document] {
	return func(yield func(document) bool) {
		between := " \t\r\n\ufeff" // joined files may each bring their byte order mark
		c := cursor{text, 1}
		c.skip(between)
		byLine := oneToALine(c.rest)
		if bytes.HasPrefix(c.rest, []byte("[")) {
			between += "[,]"
		}
		for c.skip(between); len(c.rest) > 0; c.skip(between) {
			d := scan(c.rest, byLine)
			if d.line = c.line; !yield(d) {
				return
			}
			c.advance(len(d.text))
		}
	}
}

type cursor struct {
	rest []byte
	line int
}

func (c *cursor) advance(n int) {
	c.line, c.rest = c.line+bytes.Count(c.rest[:n], []byte("\n")), c.rest[n:]
}

// skip passes over some characters, and lines of comment.
func (c *cursor) skip(characters string) {
	for {
		c.advance(len(c.rest) - len(bytes.TrimLeft(c.rest, characters)))
		if !bytes.HasPrefix(c.rest, []byte("//")) && !bytes.HasPrefix(c.rest, []byte("#")) {
			return
		}
		comment, _, _ := bytes.Cut(c.rest, []byte("\n"))
		c.advance(len(comment))
	}
}

// oneToALine reports whether text is laid out as a .db is, even one whose first line is damaged.
func oneToALine(text []byte) bool {
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	if !bytes.HasPrefix(first, []byte("{")) || !bytes.HasPrefix(bytes.TrimSpace(rest), []byte("{")) {
		return false
	}
	d := scan(text, false)
	return d.err != nil || len(d.text) <= len(first)
}

// scan finds where the object that starts some text ends, by matching brackets alone. It is several times
// as quick as decoding, which is left to run on every core. Whatever is not an object ends with its line,
// and byLine so does an object, so that a damaged one cannot swallow the next.
func scan(text []byte, byLine bool) (d document) {
	if text[0] != '{' {
		d.text, _, _ = bytes.Cut(text, []byte("\n"))
		d.err = errors.New("this line is not a Foundry record")
		return d
	}
	depth, copied := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\n':
			if byLine {
				text = text[:i]
			}
		case '"':
			i = endOfString(text, i)
		case '{', '[':
			if depth++; depth == 2 {
				d.outline = append(d.outline, text[copied:i+1]...)
			} else if depth > maxDepth {
				d.err = errDeep
			}
		case '}', ']':
			if depth--; depth == 1 {
				copied = i
			} else if depth == 0 {
				d.text, d.outline = text[:i+1], append(d.outline, text[copied:i+1]...)
				return d
			}
		}
	}
	if d.text = text; d.err == nil {
		d.err = errShort
	}
	return d
}

// endOfString returns where the string that opens at a quote closes, which is with its line at the latest.
func endOfString(text []byte, i int) int {
	escaped := false
	for i++; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '"' && !escaped {
			return i
		}
		escaped = !escaped && text[i] == '\\'
	}
	return i - 1
}

// mistake says where a document's JSON goes wrong, or returns nil if it is sound.
func (d document) mistake() error {
	bad, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(d.text, &struct{}{}))
	switch {
	case !ok:
		return nil
	case int(bad.Offset) >= len(bytes.TrimSpace(d.text)) && errors.Is(d.err, errShort):
		return errShort
	}
	before := d.text[:max(0, bad.Offset-1)]
	column := len(bytes.Runes(before[bytes.LastIndexByte(before, '\n')+1:])) + 1
	return fmt.Errorf("its JSON is damaged at line %d, column %d (%w); mend it or export it again", d.line+bytes.Count(before, []byte("\n")), column, bad)
}
