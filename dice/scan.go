package dice

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// end stands for the character after the last, and for every character after an error.
const end = -1

// A scanner reads characters, whatever their case, spacing or typography. It keeps its first error and
// then matches nothing, so the grammar needs no error paths.
type scanner struct {
	text      string
	next      rune // in its plain form
	at, after int  // the bytes that next spans
	err       *SyntaxError
}

func (s *scanner) failAt(at int, format string, args ...any) {
	if s.err == nil {
		s.err = &SyntaxError{utf8.RuneCountInString(s.text[:at]) + 1, fmt.Sprintf(format, args...)}
	}
	s.next = end
}

func (s *scanner) advance() {
	for s.at = s.after; s.err == nil && s.at < len(s.text); s.at = s.after {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		s.after += size
		if !unicode.IsSpace(r) {
			s.next = plainForm(r)
			return
		}
	}
	s.next = end
}

func plainForm(r rune) rune {
	switch r {
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '×', '·', '⋅', '∗', 'x', 'X':
		return '*'
	}
	return unicode.ToLower(r)
}

func (s *scanner) take(r rune) bool {
	if s.next != r {
		return false
	}
	s.advance()
	return true
}

// takeWord takes all of the word or none of it.
func (s *scanner) takeWord(word string) bool {
	before := *s
	for _, r := range word {
		if !s.take(r) {
			*s = before
			return false
		}
	}
	return true
}

// number stops at a space, so that "2d6 3" is not read as 2d63.
func (s *scanner) number() (n int, ok bool) {
	if s.next < '0' || s.next > '9' {
		return 0, false
	}
	for s.after = s.at; s.after < len(s.text) && '0' <= s.text[s.after] && s.text[s.after] <= '9'; s.after++ {
		if n = n*10 + int(s.text[s.after]-'0'); n > maxNumber {
			s.failAt(s.at, "a number is at most %d", maxNumber)
			return 0, false
		}
	}
	s.advance()
	return n, true
}
