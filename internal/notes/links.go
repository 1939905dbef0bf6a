package notes

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// Reached returns those among some pages that others lead to, however many taps that takes.
func Reached(from, among []Page) []Page {
	v := &Vocabulary{}
	byID := map[string]Page{}
	for _, p := range among {
		v.Add(p.Title, Tap{Kind: PageTap, Title: p.Title, Page: p.ID})
		byID[p.ID] = p
	}
	reached := map[string]bool{}
	for unread := slices.Clone(from); len(unread) > 0; unread = unread[1:] {
		for _, tap := range Render(unread[0], v).Taps {
			if tap.Page != "" && !reached[tap.Page] {
				reached[tap.Page] = true
				unread = append(unread, byID[tap.Page])
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(among), func(p Page) bool { return !reached[p.ID] })
}

// A Renaming is a page under its new title, with the title that it had.
type Renaming struct {
	From string
	To   Page
}

// Relink points the links to some old titles at the new ones. A link that has a label keeps it, and the prose around it is left alone.
func Relink(text string, renamings []Renaming) string {
	return anyLink.ReplaceAllStringFunc(text, func(written string) string {
		l := readLink(written)
		i := slices.IndexFunc(renamings, func(r Renaming) bool { return names.Same(l.target, r.From) || names.Same(titleOf(l.target), r.From) })
		if i < 0 || l.isElsewhere() || hasEnding(l.target, pictureEndings) {
			return written
		}
		to := strings.Map(spaceForLinkSign, renamings[i].To.Title) // titles match whatever their punctuation
		if l.label == "" || names.Same(l.label, renamings[i].From) {
			return "[[" + to + "]]"
		}
		return labelledLink(to, l.label)
	})
}

func spaceForLinkSign(r rune) rune {
	if strings.ContainsRune("[]|#", r) {
		return ' '
	}
	return r
}

// anyLink matches a [[link]], or else a Markdown link or picture, whose address may be in angle brackets and have a title after it.
var anyLink = regexp.MustCompile(wikiLinkPattern + `|!?\[([^\[\]\n]*)\]\(\s*(?:<([^>\n]+)>|((?:[^()\n"]|\([^()\n]*\))+?))(?:\s+"[^"\n]*")?\s*\)`)

// A link is what anyLink has matched.
type link struct {
	target, label string
	isWiki        bool
}

func readLink(written string) link {
	parts := anyLink.FindStringSubmatch(written)
	if parts[1] == "" {
		return link{target: localPath(parts[3] + parts[4]), label: parts[2]}
	}
	target, label := readWikiLink(parts[1])
	return link{target, label, true}
}

// isElsewhere reports whether a link leads to a heading of its own page, to the web or to one of the campaign's pictures.
func (l link) isElsewhere() bool {
	return l.target == "" || !l.isWiki && strings.Contains(l.target, ":")
}

// labelledLink escapes its bar, so that the link can stand in a table.
func labelledLink(title, label string) string { return "[[" + title + `\|` + label + "]]" }

// Rename puts new names in the place of old ones, wherever those stand as whole words.
func Rename(text string, renamed map[string]string) string {
	if len(renamed) == 0 {
		return text
	}
	longestFirst := slices.SortedFunc(maps.Keys(renamed), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for i, name := range longestFirst {
		longestFirst[i] = regexp.QuoteMeta(name)
	}
	isInWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }
	var result strings.Builder
	done := 0
	for _, at := range regexp.MustCompile(strings.Join(longestFirst, "|")).FindAllStringIndex(text, -1) {
		if isInWord(utf8.DecodeLastRuneInString(text[:at[0]])) || isInWord(utf8.DecodeRuneInString(text[at[1]:])) {
			continue
		}
		result.WriteString(text[done:at[0]] + renamed[text[at[0]:at[1]]])
		done = at[1]
	}
	return result.String() + text[done:]
}
