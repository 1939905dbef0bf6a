package convert

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/referee-rpg/referee/internal/engine/names"
)

var (
	marks = strings.NewReplacer(
		"\r\n", "\n", "\r", "\n", "\u2028", "\n", "\f", "\n", "\u00ad", "", "\u200b", "", "\ufeff", "", "\\", "",
		"*", "", "__", "", "`", "", "[[", "", "]]", "", "<br>", "•", "<br/>", "•", "<br />", "•", "&amp;", "&", "&nbsp;", " ",
		"⦁", "•", "·", "•", "●", "•", "▪", "•", "∙", "•", "►", "▶", "▸", "▶", "\ufe0e", "", "\ufe0f", "", "\t", " ",
	)
	quoted     = regexp.MustCompile(`(?m)^[ \t]*(?:>[ \t]*)+`)
	bullet     = regexp.MustCompile(`(?m)^[ \t]*[-*+][ \t]+([^\d\s]|\d+ ?[\pL×])`)
	tableRule  = regexp.MustCompile(`(?m)^[ |:]*(?:\||---|===)[-=| :]*(?:\n|$)`)
	emptyCells = regexp.MustCompile(`\|[ |]*\|`)
	tokenForm  = regexp.MustCompile(`\d*[dD]\d+|\d+(?:st|nd|rd|th)\b|(?:[-+−]?\d+|[-–—−]\B)(?: ?\( ?[-+−]?\d+ ?\)| ?\[ ?[-+−]?\d+ ?\]| ?/ ?\d+)?|[\pL\pM]+(?: ?#\B)?|\S|\n`)
)

// tidy reduces a PDF's or Markdown's marks to a few: a bar between cells, a bullet, and ▶ before a heading.
func tidy(text string) string {
	text = bullet.ReplaceAllString(quoted.ReplaceAllString(text, ""), "• $1")
	text = marks.Replace(norm.NFKC.String(text))
	return emptyCells.ReplaceAllString(tableRule.ReplaceAllString(text, ""), "|")
}

// A token is a word, a figure or a mark, with its place in the text.
type token struct {
	text string
	at   int
}

func tokensOf(text string) (tokens []token) {
	for at := 0; at < len(text); {
		span := tokenForm.FindStringIndex(text[at:])
		if span == nil {
			break
		}
		tokens = append(tokens, token{text[at+span[0] : at+span[1]], at + span[0]})
		at += span[1]
	}
	return tokens
}

func (t token) end() int { return t.at + len(t.text) }

func (t token) isWord() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsLetter(first)
}

func (t token) isOneOf(marks string) bool { return t.text != "" && strings.Contains(marks, t.text) }

// isBreak reports whether what follows starts afresh, as a heading does.
func (t token) isBreak() bool { return t.isOneOf("\n|▶•#") }

// isFiller reports whether a token may stand between labels and their numbers.
func (t token) isFiller() bool {
	return t.isBreak() || t.isOneOf(":=,;._")
}

var (
	fieldsByKey = func() map[string]field {
		fields := map[string]field{}
		for f, spellings := range headings {
			for _, spelling := range spellings {
				fields[names.Key(spelling)] = field(f)
			}
		}
		return fields
	}()
	// longKeys are those in which a slip can be told from another word.
	longKeys = slices.DeleteFunc(slices.Sorted(maps.Keys(fieldsByKey)), func(key string) bool { return len(key) < len("hitpoints") })
)

// heading returns the field whose heading starts some tokens, and how many it takes.
func heading(tokens []token) (f field, length int) {
	const mostWords = 4
	var keys []string
	for key := ""; len(keys) < min(mostWords, len(tokens)) && (tokens[len(keys)].isWord() || len(keys) > 0 && tokens[len(keys)].text == "&"); {
		key += names.Key(tokens[len(keys)].text)
		keys = append(keys, key)
	}
	for i, key := range slices.Backward(keys) {
		f, exact := fieldsByKey[key]
		_, shorter := fieldsByKey[keys[max(0, i-1)]]
		switch near := names.Misspelt(longKeys, key); {
		case tokens[i].text == "&", f == combatField && key != "cn" && key != "combatnumber" && !strings.HasSuffix(tokens[i].text, "#"):
		case exact:
			return f, i + 1
		case near >= 0 && !shorter:
			return fieldsByKey[longKeys[near]], i + 1
		}
	}
	return 0, 0
}
