package line

import (
	"strings"
	"unicode"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// Match reads the longest of the names that comes next, and returns its position or -1.
func (l *Line) Match(known []string) int {
	best, longest := l.longest(known)
	l.at += longest
	return best
}

// Name reads one of the names, which must come next, and returns its position or -1.
func (l *Line) Name(kind string, known []string) int {
	i := l.Match(known)
	if i < 0 {
		l.miss(expectation{kind, known})
	}
	return i
}

// Pick reads the name of one of the items. After a mistake it returns the zero value.
func Pick[T any](l *Line, kind string, items []T, name func(T) string) (picked T) {
	if i := l.Name(kind, names.Of(items, name)); i >= 0 {
		picked = items[i]
	}
	return picked
}

// Entry reads the name of something in a pack, and returns it as the pack spells it, or "".
func Entry[T interface{ Label() *pack.Named }](l *Line, collection *pack.Collection[T]) string {
	spellings := collection.Spellings()
	i := l.Name(collection.Kind, spellings)
	if i < 0 {
		return ""
	}
	return collection.Must(spellings[i]).Label().Name
}

// unknown words the mistake of a name that is not known. It cannot tell where a misspelt name ends, so it tries runs of words
// and reports the longest that resembles a known name.
func (l *Line) unknown(kind string, known []string) string {
	for n := min(3, len(l.tokens)-l.at); n > 1; n-- {
		guess := strings.Join(names.Of(l.tokens[l.at:l.at+n], func(t token) string { return t.text }), " ")
		if said := names.Unknown(kind, guess, known); strings.HasSuffix(said, "?") {
			return said
		}
	}
	return names.Unknown(kind, l.tokens[l.at].text, known)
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

// span returns how many of the next words spell the name, or 0. Quoted text only ever matches whole.
func (l *Line) span(name string) int {
	if !l.completing && (l.Ended() || !names.MayStart(name, l.tokens[l.at].key)) {
		return 0
	}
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
		if rest != "" {
			continue
		}
		if n > 0 && joinsNumbers(l.tokens[l.at:l.at+n+1], name) {
			break
		}
		return n + 1
	}
	return 0
}

// joinsNumbers reports whether words spell a name only by running two numbers together, as "Booster 1 2" does "Booster 12".
func joinsNumbers(words []token, name string) bool {
	typed := 0
	for _, word := range words {
		typed += countNumbers(word.text)
	}
	return typed > 1 && typed > countNumbers(name)
}

func countNumbers(text string) (count int) {
	within := false
	for _, r := range text {
		if unicode.IsDigit(r) && !within {
			count++
		}
		within = unicode.IsDigit(r)
	}
	return count
}

// Mentions reports whether a name stands anywhere in the line. It reads nothing.
func (l *Line) Mentions(name string) bool {
	words := Line{tokens: l.tokens}
	for words.at = range l.tokens {
		if words.span(name) > 0 {
			return true
		}
	}
	return false
}

// FailedOn reports whether the line's mistake lies within a name.
func (l *Line) FailedOn(name string) bool {
	words := Line{tokens: l.tokens}
	for words.at = range l.tokens {
		if l.err != nil && words.at <= l.at && l.at < words.at+words.span(name) {
			return true
		}
	}
	return false
}
