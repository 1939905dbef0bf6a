// Package line reads play lines: words, names in any spelling, quoted text, and dice after a colon.
package line

import (
	"fmt"
	"strings"
)

// A Line is a play line being read from left to right. It keeps its first mistake and then matches
// nothing, so a grammar reads straight through and checks once, with Done.
type Line struct {
	// Colon is set when real dice were announced, even if no Faces follow.
	Colon bool
	Faces []int

	tokens []token
	end    int
	position
	// While a line is being completed, it notes every name that is looked for where it ends.
	completing, midWord bool
	suggestions         []Suggestion
}

// Ended reports whether there is nothing more to read.
func (l *Line) Ended() bool { return l.err != nil || l.at == len(l.tokens) }

// Column returns where the next word starts, in characters from 1.
func (l *Line) Column() int {
	if l.at < len(l.tokens) {
		return l.tokens[l.at].column
	}
	return max(1, l.end)
}

// Failed reports whether the line has a mistake so far.
func (l *Line) Failed() bool { return l.err != nil }

// Fail records a mistake at the next word.
func (l *Line) Fail(format string, args ...any) {
	if l.err == nil {
		l.err = &Error{l.Column(), fmt.Sprintf(format, args...)}
	}
}

// End records a mistake if any words are left unread.
func (l *Line) End() {
	if !l.Ended() {
		l.Fail("%q does not belong here", l.tokens[l.at].text)
	}
}

// Done ends the line and returns its first mistake, with the usage as the way out.
func (l *Line) Done(usage string) error {
	l.End()
	if l.err == nil {
		return nil
	}
	if l.expected != nil {
		l.err.Reason = l.explain(l.expected)
	}
	if usage != "" && !strings.Contains(l.err.Reason, ";") {
		l.err.Reason += "; the line goes: " + usage
	}
	return l.err
}

// Sees reports whether a keyword comes next, without reading it.
func (l *Line) Sees(keyword string) bool { return l.span(keyword) > 0 && !l.tokens[l.at].quoted }

// Take reads a keyword if it comes next.
func (l *Line) Take(keyword string) bool {
	seen := l.Sees(keyword)
	if seen {
		l.at += l.span(keyword)
	}
	return seen
}

// Need reads a keyword that must come next.
func (l *Line) Need(keyword string) {
	if !l.Take(keyword) {
		l.Expect(keyword)
	}
}

// Only reports whether the line is this keyword and nothing else.
func (l *Line) Only(keyword string) bool { return l.Sees(keyword) && l.span(keyword) == len(l.tokens) }
