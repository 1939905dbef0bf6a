package printout

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/view"
)

// Markdown writes a campaign's log: a heading for each turn, and an item for each line with its arithmetic under it.
func Markdown(title string, log []view.Passage) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n", literal(title))
	inList := false
	for _, passage := range log {
		for _, l := range passage.Lines {
			heads := l.Tone == game.Turn && !passage.Undone
			if heads || !inList {
				out.WriteString("\n")
			}
			lead, below := "- ", "  - "
			if heads {
				lead, below = "## ", "- "
			}
			if passage.Undone {
				lead += "**Undone:** "
			}
			out.WriteString(lead + marked(l.Text, l.Secret, passage.Undone))
			for _, detail := range l.Details {
				out.WriteString(below + marked(detail.Text, detail.Secret, passage.Undone))
			}
			inList = !heads || len(l.Details) > 0
		}
	}
	return out.Bytes()
}

// marked adds the marks for a secret or undone line. They are Markdown emphasis, which literal escapes in the line itself,
// so it cannot fake them.
func marked(text string, secret, undone bool) string {
	text = literal(text)
	if undone && text != "" {
		text = "~~" + text + "~~"
	}
	if secret {
		text = "*Secret:* " + text
	}
	return text + "\n"
}

var (
	// Some renderers make a link, a mention or an emoji of these even when they are escaped.
	linkLike = regexp.MustCompile(`(?i)//|@|www\.|\.\pL\pL|\d\.\d+\.\d|:\S+:|\w:\pL`)
	// A die is safe as it is: with no definition anywhere, it cannot be a link.
	die     = regexp.MustCompile(`^\[\d+\][,.]?$`)
	markup  = regexp.MustCompile("[\\\\`*_\\[\\]<>&|#${}^]|==|%%")
	opening = regexp.MustCompile(`^(\d*)([-+.):=])`)
)

// literal returns one line of Markdown that reads as the text and does nothing else.
func literal(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, string(replacement)), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	for i, word := range words {
		switch {
		case die.MatchString(word):
		case linkLike.MatchString(word):
			words[i] = code(word)
		default:
			// Even an escaped tilde spoils a strikethrough that ends beside it.
			words[i] = strings.ReplaceAll(markup.ReplaceAllString(word, `\$0`), "~", "&#126;")
		}
	}
	return opening.ReplaceAllString(strings.Join(words, " "), `$1\$2`)
}

// code fences a word with more backticks than it has in a row.
func code(word string) string {
	fence := "`"
	for strings.Contains(word, fence) {
		fence += "`"
	}
	if len(fence) > 1 {
		word = " " + word + " "
	}
	return fence + word + fence
}
