package line

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Line is a play line being read from left to right. It keeps its first mistake and then matches
// nothing, so a grammar reads straight through and checks once, with Done.
type Line struct {
	// Colon is set when real dice were announced, even if no Faces follow.
	Colon bool
	Faces []int

	tokens  []token
	at, end int
	err     *Error
	// While a line is being completed, it notes every name that is looked for where it ends.
	completing, open bool
	suggestions      []Suggestion
}

// Ended reports whether there is nothing more to read.
func (l *Line) Ended() bool { return l.err != nil || l.at == len(l.tokens) }

// Failed reports whether the line has a mistake so far.
func (l *Line) Failed() bool { return l.err != nil }

// Fail records a mistake at the next word.
func (l *Line) Fail(format string, args ...any) {
	if l.err != nil {
		return
	}
	l.err = &Error{max(1, l.end), fmt.Sprintf(format, args...)}
	if l.at < len(l.tokens) {
		l.err.Column = l.tokens[l.at].column
	}
}

// Done returns the first mistake. Words left unread are one, and the usage is the way out.
func (l *Line) Done(usage string) error {
	if !l.Ended() {
		l.Fail("%q does not belong here", l.tokens[l.at].text)
	}
	if l.err == nil {
		return nil
	}
	if usage != "" && !strings.Contains(l.err.Reason, ";") {
		l.err.Reason += "; the line goes: " + usage
	}
	return l.err
}

// span returns how many of the next words spell the name, or 0. Quoted text only ever matches whole.
func (l *Line) span(name string) int {
	rest := names.Key(name)
	if l.completing {
		l.consider(name, rest)
	}
	for n := 0; name != "" && l.err == nil && l.at+n < len(l.tokens); n++ {
		t := l.tokens[l.at+n]
		var found bool
		if rest, found = strings.CutPrefix(rest, t.key); !found || t.quoted && (n > 0 || rest != "") {
			break
		}
		if rest == "" {
			return n + 1
		}
	}
	return 0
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
		l.Fail("expected %q", keyword)
	}
}

// Only reports whether the line is this keyword and nothing else.
func (l *Line) Only(keyword string) bool { return l.Sees(keyword) && l.span(keyword) == len(l.tokens) }

// Match reads the longest of the names that comes next, and returns its position or -1.
func (l *Line) Match(known []string) int {
	best, longest := l.longest(known)
	l.at += longest
	return best
}

func (l *Line) longest(known []string) (index, words int) {
	index = -1
	for i, name := range known {
		if n := l.span(name); n > words {
			index, words = i, n
		}
	}
	return index, words
}

// Name reads one of the names, which must come next, and returns its position or -1.
func (l *Line) Name(kind string, known []string) int {
	i := l.Match(known)
	switch {
	case i >= 0:
	case l.Ended():
		l.Fail("expected %s", names.A(kind))
	default:
		l.Fail("%s", l.unknown(kind, known))
	}
	return i
}

// unknown does not know where a misspelt name ends, so it takes the longest guess that is near one.
func (l *Line) unknown(kind string, known []string) string {
	for n := min(3, len(l.tokens)-l.at); n > 1; n-- {
		guess := strings.Join(names.Of(l.tokens[l.at:l.at+n], func(t token) string { return t.text }), " ")
		if said := names.Unknown(kind, guess, known); strings.HasSuffix(said, "?") {
			return said
		}
	}
	return names.Unknown(kind, l.tokens[l.at].text, known)
}

// Pick reads the name of one of the items. After a mistake it returns the zero value.
func Pick[T any](l *Line, kind string, items []T, name func(T) string) (picked T) {
	if i := l.Name(kind, names.Of(items, name)); i >= 0 {
		picked = items[i]
	}
	return picked
}

// Entry reads the name of something in a pack, and returns it as the pack spells it, or "".
func Entry[T interface{ Label() *pack.Named }](l *Line, shelf *pack.Shelf[T]) string {
	spellings := shelf.Spellings()
	i := l.Name(shelf.Kind, spellings)
	if i < 0 {
		return ""
	}
	return shelf.Must(spellings[i]).Label().Name
}

// Word reads one of a closed list of words.
func Word[S ~string](l *Line, kind string, words ...S) S {
	return Pick(l, kind, words, func(word S) string { return string(word) })
}

func (l *Line) number() (int, bool) {
	if l.Ended() || l.tokens[l.at].quoted {
		return 0, false
	}
	n, err := strconv.Atoi(strings.Replace(l.tokens[l.at].text, "−", "-", 1))
	return n, err == nil
}

// SeesNumber reports whether a whole number comes next.
func (l *Line) SeesNumber() bool {
	_, ok := l.number()
	return ok
}

// Number reads a whole number within a range.
func (l *Line) Number(what string, low, high int) int {
	n, ok := l.number()
	switch {
	case !ok:
		l.Fail("expected a whole number for %s", what)
	case n < low || n > high:
		l.Fail("%s cannot be %d; give a number from %d to %d", what, n, low, high)
	default:
		l.at++
		return n
	}
	return low
}

// Square reads "X,Y".
func (l *Line) Square() grid.Square {
	return grid.Square{l.Number("the square's X", 0, grid.MaxSide), l.Number("the square's Y", 0, grid.MaxSide)}
}

// Quoted reads text in quotes if it comes next.
func (l *Line) Quoted() string {
	if l.Ended() || !l.tokens[l.at].quoted {
		return ""
	}
	l.at++
	return l.tokens[l.at-1].text
}

// Text reads free text: what is in quotes, or else the words up to a signed number or one of the keywords.
func (l *Line) Text(what string, until ...string) string {
	var words []string
	if quoted := l.Quoted(); quoted != "" {
		words = []string{quoted}
	} else {
		for ; !l.Ended() && !l.tokens[l.at].quoted; l.at++ {
			signed := l.SeesNumber() && strings.IndexAny(l.tokens[l.at].text, "+-−") == 0
			if stop, _ := l.longest(until); len(words) > 0 && (signed || stop >= 0) {
				break
			}
			words = append(words, l.tokens[l.at].text)
		}
	}
	text := strings.TrimSpace(strings.Join(words, " "))
	if text == "" {
		l.Fail("expected %s", what)
	}
	return text
}

// A Clause is an optional part of a line.
type Clause struct {
	Keyword string
	Read    func()
	// Repeats is set for a clause that may be given more than once.
	Repeats bool
}

// Clauses reads the rest of the line as any of these clauses, in any order.
func (l *Line) Clauses(clauses ...Clause) {
	keywords := names.Of(clauses, func(c Clause) string { return c.Keyword })
	given := make([]bool, len(clauses))
	defer func() {
		if l.completing {
			l.longest(keywords)
		}
	}()
	for !l.Ended() {
		i, words := l.longest(keywords)
		if i < 0 {
			return
		}
		if given[i] && !clauses[i].Repeats {
			l.Fail("%q is given twice; keep one", keywords[i])
			return
		}
		given[i], l.at = true, l.at+words
		clauses[i].Read()
	}
}

// Flag is a clause that is only its keyword.
func Flag(keyword string, given *bool) Clause {
	return Clause{Keyword: keyword, Read: func() { *given = true }}
}

// Count is a clause of a keyword and a number.
func (l *Line) Count(keyword string, n *int, limit int) Clause {
	return Clause{Keyword: keyword, Read: func() { *n = l.Number(keyword, 0, limit) }}
}
