package line

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Suggestion is words that could go on a line, in place of all from a column onward.
type Suggestion struct {
	Words  string `json:"words"`
	Column int    `json:"column" doc:"In characters, from 1"`
}

// Unfinished is Parse for a line that is still being typed. Once a grammar has read it, it has Suggestions.
func Unfinished(text string) (*Line, error) {
	l, err := Parse(text)
	if err == nil {
		l.completing = !l.Colon
		l.midWord = text != "" && !strings.HasSuffix(text, " ")
		l.end = utf8.RuneCountInString(text) + 1
	}
	return l, err
}

// consider adds a name to the suggestions if the rest of the line is how that name starts.
func (l *Line) consider(name, key string) {
	typed, column := "", l.end
	if l.at < len(l.tokens) {
		column = l.tokens[l.at].column
	}
	for _, t := range l.tokens[l.at:] {
		typed += t.key
	}
	if l.err != nil || typed == key || !strings.HasPrefix(key, typed) || l.midWord && typed == "" {
		return
	}
	if strings.ContainsAny(name, `:,#"“”`) {
		name = Quote(name)
	}
	if s := (Suggestion{name, column}); !slices.Contains(l.suggestions, s) {
		l.suggestions = append(l.suggestions, s)
	}
}

// Suggestions lists what could come next.
func (l *Line) Suggestions() []Suggestion { return l.suggestions }
