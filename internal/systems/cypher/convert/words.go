package convert

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/files/outline"
)

// ligatures undoes what a page does to text.
var ligatures = strings.NewReplacer("\r\n", "\n", "ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl")

// cleanText drops what cannot be seen or kept in a file, and makes every space and line break a plain one.
func cleanText(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r >= ' ' && r <= '~':
			return r
		case strings.ContainsRune("\r\f\v\u0085\u2028\u2029", r):
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || strings.ContainsRune("\u00ad\u200b\ufeff\ufffe\uffff", r):
			return -1
		}
		return r
	}, ligatures.Replace(outline.WithoutTerminalCodes(text)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(cleanText(text)), " ") }

// title returns text as a name: one line, and not too long.
func title(text string) string { return names.Clip(oneLine(text), game.MaxName) }

// titleWith is title for a name whose ending must survive.
func titleWith(name, ending string) string {
	return names.Clip(name, game.MaxName-len(ending)-1) + " " + ending
}

// quote returns the start of some text, for a remark.
func quote(text string) string {
	const enough = 90
	text = oneLine(text)
	if start := names.Clip(text, enough); start != text {
		text = start + "…"
	}
	return `"` + text + `"`
}

// plain returns the text of a description.
func plain(html text) string { return strings.TrimSpace(cleanText(foundry.Text(html))) }

// merged returns two texts as one, without the lines of the second that the first has too.
func merged(text, more string) string {
	had := map[string]bool{}
	for line := range strings.SplitSeq(text, "\n") {
		had[line] = true
	}
	return names.Join("\n", text, names.Join("\n", slices.DeleteFunc(strings.Split(more, "\n"), func(line string) bool { return had[line] })...))
}

// labelled returns "Label: value", or nothing if there is no value.
func labelled[S ~string](label string, value S) string {
	if text := oneLine(string(value)); text != "" {
		return label + ": " + text
	}
	return ""
}

// folded returns text in lower case, with plain letters and digits for wide ones.
func folded(text string) string { return strings.ToLower(norm.NFKC.String(text)) }

var leadingNumber = regexp.MustCompile(`^\+?(\d{1,9})(?:[.,]00?)?($|[^\dd.,]|[.,](?:\D|$)|d\D)`)

// leading reads the whole number that some text starts with, as in "6 points", but not that of "1d6" or "2.5".
func leading(text string) foundry.Number {
	figure := folded(text)
	if whole := foundry.Decode[foundry.Number](json.RawMessage(figure)); whole.Set { // as a spreadsheet may write it: 1E+01
		return whole
	}
	found := leadingNumber.FindStringSubmatch(figure)
	if found == nil {
		return foundry.Number{Unread: text}
	}
	n, _ := strconv.Atoi(found[1]) // it is nine digits at most
	return foundry.Of(n)
}

// choice returns the one of some words that a text is, in any spelling, or "".
func choice[S, T ~string](words []S, text T) S {
	if i := names.Index(words, string(text)); i >= 0 {
		return words[i]
	}
	return ""
}

// mentioned returns those of some words that a text holds.
func mentioned[S, T ~string](words []S, text T) []S {
	lower := folded(string(text))
	return slices.DeleteFunc(slices.Clone(words), func(word S) bool { return !strings.Contains(lower, string(word)) })
}

func first[T any](list []T) (item T) {
	if len(list) > 0 {
		return list[0]
	}
	return item
}

// takenNames counts the names in use, by names.Key, so that a repeated one can be numbered.
type takenNames map[string]int

func (r takenNames) unique(name string) string {
	unique := name
	key := names.Key(name)
	for r[names.Key(unique)] > 0 {
		r[key]++
		unique = titleWith(name, strconv.Itoa(r[key]))
	}
	r[names.Key(unique)]++
	return unique
}
