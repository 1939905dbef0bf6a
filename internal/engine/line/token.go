package line

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// MaxLength is the most characters in a line.
const MaxLength = 1000

// An Error is a mistake at one place in a line.
type Error struct {
	Column int // in characters, from 1
	Reason string
}

func (e *Error) Error() string { return e.Reason }

type token struct {
	text, key string
	column    int
	quoted    bool
}

// Parse splits a line into its words and its dice.
func Parse(text string) (*Line, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, &Error{MaxLength, fmt.Sprintf("a line has at most %d characters; shorten it", MaxLength)}
	}
	const usual = 8
	l := &Line{tokens: make([]token, 0, usual)}
	runes := []rune(text)
	for at := 0; at < len(runes) && runes[at] != '#'; {
		r := runes[at]
		if unicode.IsSpace(r) || r == ',' {
			at++
			continue
		}
		if r == ':' && !l.Colon {
			l.Colon = true
			at++
			continue
		}
		t, next, err := scan(runes, at)
		if err != nil {
			return nil, err
		}
		at = next
		if !l.Colon {
			l.tokens = append(l.tokens, t)
			l.end = next + 1
			continue
		}
		face, err := strconv.Atoi(t.text)
		if err != nil {
			return nil, &Error{t.column, fmt.Sprintf("%q is not the face of a die; only numbers follow the colon", t.text)}
		}
		l.Faces = append(l.Faces, face)
	}
	return l, nil
}

// Phones type curly quotes.
func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }

func needsEscape(r rune) bool { return isQuote(r) || r == '\\' }

func scan(runes []rune, start int) (t token, next int, err error) {
	t = token{column: start + 1, quoted: isQuote(runes[start])}
	var text []rune
	if t.quoted {
		for next = start + 1; next < len(runes) && !isQuote(runes[next]); next++ {
			if runes[next] == '\\' && next+1 < len(runes) {
				next++
			}
			text = append(text, runes[next])
		}
		next++
		if next > len(runes) {
			return t, 0, &Error{t.column, `this quote is never closed; end the text with "`}
		}
	} else {
		for next = start + 1; next < len(runes) && !unicode.IsSpace(runes[next]) && !strings.ContainsRune(",:", runes[next]); {
			next++
		}
		text = runes[start:next]
	}
	t.text = string(text)
	t.key = names.Key(t.text)
	if strings.ContainsFunc(t.text, unicode.IsControl) {
		return t, 0, &Error{t.column, fmt.Sprintf("%q holds a control character; remove it", t.text)}
	}
	return t, next, nil
}

// Quote writes a name so that a line reads it back as that name, whatever it holds.
func Quote(name string) string {
	if !strings.ContainsFunc(name, needsEscape) {
		return `"` + name + `"`
	}
	var quoted strings.Builder
	quoted.WriteByte('"')
	for _, r := range name {
		if needsEscape(r) {
			quoted.WriteByte('\\')
		}
		quoted.WriteRune(r)
	}
	quoted.WriteByte('"')
	return quoted.String()
}
