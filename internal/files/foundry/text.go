package foundry

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var (
	link   = regexp.MustCompile(`@\w+\[[^\]]*\](?:\{([^}]*)\})?`)
	roll   = regexp.MustCompile(`\[\[(?:/\w+ )?([^\]]*)\]\](?:\{[^}]*\})?`)
	blocks = []string{"p", "br", "div", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote"}
	// A word joiner is invisible, and stops Foundry from seeing a link or a roll.
	disarm = strings.NewReplacer("@", "@\u2060", "[", "[\u2060")
)

// Text reduces a description to plain lines: links to their labels, and rolls to their dice.
func Text(description String) string {
	if description == "" { // as most are, and a tokenizer is slow to make
		return ""
	}
	var all strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(string(description)))
	hidden := false
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		token := tokens.Token()
		switch {
		case kind == html.TextToken && !hidden:
			all.WriteString(token.Data)
		case kind == html.TextToken:
		case token.Data == "script" || token.Data == "style":
			hidden = kind == html.StartTagToken
		case slices.Contains(blocks, token.Data):
			all.WriteByte('\n')
		case token.Data == "td" || token.Data == "th":
			all.WriteByte(' ')
		}
	}
	plain := strings.ReplaceAll(roll.ReplaceAllString(link.ReplaceAllString(all.String(), "$1"), "$1"), "\u2060", "")
	var lines []string
	for line := range strings.Lines(plain) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// HTML writes text as a description in which nothing is markup.
func HTML(text string) String {
	var all strings.Builder
	for line := range strings.Lines(text) {
		all.WriteString("<p>" + html.EscapeString(disarm.Replace(strings.TrimSpace(line))) + "</p>")
	}
	return String(all.String())
}

// ID makes a document's id from what tells it apart, so that an export is repeatable.
func ID(parts ...string) string {
	digest := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(digest[:8])
}
