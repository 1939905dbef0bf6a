package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

const maxActor = 16 << 20

var (
	errShort    = errors.New("its JSON stops short; export or copy it again")
	errNoRecord = errors.New("this line is not a Foundry record")
)

// A document is one of Foundry's records, of which only the envelope has been decoded.
type document struct {
	envelope
	line int
	text []byte
	err  error
}

// splitJSON finds the documents in a list, or in a file that has one or more after another.
func splitJSON(text []byte) iter.Seq[document] {
	return func(yield func(document) bool) {
		between := " \t\r\n\ufeff" // joined files may each bring their byte order mark
		c := cursor{text, 1}
		c.skip(between)
		byLine := oneToALine(c.rest)
		if bytes.HasPrefix(c.rest, []byte("[")) {
			between += "[,]"
		}
		for c.skip(between); len(c.rest) > 0; c.skip(between) {
			d := c.document(byLine)
			if !yield(d) {
				return
			}
			c.advance(len(d.text))
		}
	}
}

// oneToALine reports whether text is laid out as a .db is, even one whose first line is damaged.
func oneToALine(text []byte) bool {
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	if !bytes.HasPrefix(first, []byte("{")) || !bytes.HasPrefix(bytes.TrimSpace(rest), []byte("{")) {
		return false
	}
	_, length, err := readEnvelope(text)
	return err != nil || length <= len(first)
}

// likeEncodingJSON accepts whatever encoding/json does, since the games go on to read with that. Unlike it,
// this decoder skips most of an actor quickly, and fills in what comes before a mistake.
var likeEncodingJSON = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false))

// readEnvelope decodes the object that starts some text. It returns its length, or else how far it was sound.
func readEnvelope(text []byte) (e envelope, length int, err error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text), likeEncodingJSON)
	err = json.UnmarshalDecode(decoder, &e)
	if bad, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return e, int(bad.ByteOffset), bad.Err
	}
	return e, int(decoder.InputOffset()), err
}

type cursor struct {
	rest []byte
	line int
}

func (c *cursor) advance(n int) {
	c.line += bytes.Count(c.rest[:n], []byte("\n"))
	c.rest = c.rest[n:]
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

// document reads the one at the cursor. A damaged one ends with its line in a .db, and elsewhere at the next actor.
func (c cursor) document(byLine bool) document {
	d := document{line: c.line, text: c.rest}
	if byLine || d.text[0] != '{' {
		d.text, _, _ = bytes.Cut(d.text, []byte("\n"))
	}
	if d.text[0] != '{' {
		d.err = errNoRecord
		return d
	}
	var end int
	d.envelope, end, d.err = readEnvelope(d.text)
	switch {
	case errors.Is(d.err, io.ErrUnexpectedEOF), d.err != nil && len(bytes.TrimSpace(d.text[end:])) == 0:
		d.err = errShort
		return d
	case d.err != nil:
		c.advance(end)
		column := len(bytes.Runes(d.text[bytes.LastIndexByte(d.text[:end], '\n')+1:end])) + 1
		d.err = fmt.Errorf("its JSON is damaged at line %d, column %d (%w); mend it or export it again", c.line, column, d.err)
		end += nextActor(d.text[end:])
	}
	d.text = d.text[:end]
	return d
}

// nextActor returns where the first sound actor starts in some text, or else its length.
func nextActor(text []byte) (start int) {
	for {
		gap := bytes.IndexByte(text[start:], '{')
		if gap < 0 {
			return len(text)
		}
		e, length, err := readEnvelope(text[start+gap:])
		if err == nil && e.isActor() {
			return start + gap
		}
		start += gap + max(1, length)
	}
}
