package printout_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/printout"
	"github.com/referee-rpg/referee/internal/view"
)

func TestTheLogAsMarkdown(t *testing.T) {
	got := printout.Markdown("Night Shift", []view.Passage{
		{Lines: []game.Line{{Text: "Vex: see https://example.test, *now*", Tone: game.Chat}}},
		{Lines: []game.Line{{Text: "Round 1: Vex's turn.", Tone: game.Turn}}},
		{Lines: []game.Line{{Text: "Vex hits.", Details: []game.Detail{{Text: "d10 [7] + 13"}, {Text: "DV 15", Secret: true}}}}},
		{Undone: true, Lines: []game.Line{{Text: "Scout's turn.", Tone: game.Turn, Details: []game.Detail{{Text: "d10 [2]"}}}}},
	})
	const want = "# Night Shift\n\n" +
		"- Vex: see `https://example.test,` \\*now\\*\n\n" +
		"## Round 1: Vex's turn.\n\n" +
		"- Vex hits.\n  - d10 [7] + 13\n  - *Secret:* DV 15\n" +
		"- **Undone:** ~~Scout's turn.~~\n  - ~~d10 [2]~~\n"
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Error(diff)
	}
}

var hostile = []string{
	"<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<!-- gone", "[here](http://example.test)", "![x](y)", "[7](x)", "[7]: x", "[7] (x)",
	"[^1]", "[x] done", "[ ] to do", "<http://example.test>", "http://example.test", "www.example.test", "a@example.test", "mailto:a", "&lt;b&gt;", "&#60;",
	"# big", "big #", "{#id}", "> quote", "- item", "+ item", "* item", "1. one", "1) one", "---", "***", "===", "```", "~~~", "    code", "a\n\n# b", "a\r===",
	"*a*", "_a_", "**Undone:** x", "~~a~~", "~", "`a`", "`//`", "``a@b`", "a|b\n-|-", "\\", "\\*a*", ": definition", "a  \nb", "a\u2028# b", "Иван 山田 👩‍🚀",
}

// rendered reads a log with a parser that lets everything through, and returns its elements and its text.
func rendered(t *testing.T, markdown []byte) (elements []string, text string) {
	t.Helper()
	var page bytes.Buffer
	err := goldmark.New(
		goldmark.WithExtensions(extension.GFM, extension.Footnote, extension.DefinitionList),
		goldmark.WithParserOptions(parser.WithAttribute()), goldmark.WithRendererOptions(goldhtml.WithUnsafe()),
	).Convert(markdown, &page)
	if err != nil {
		t.Fatal(err)
	}
	for tokens := html.NewTokenizer(&page); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			text += token.Data
		case token.Type != html.EndTagToken && token.Data != "code":
			elements = append(elements, token.String())
		}
	}
	return elements, oneLine(text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// staysText puts a text everywhere that one can be.
func staysText(t *testing.T, text string) {
	t.Helper()
	line := game.Line{Text: text, Details: []game.Detail{{Text: text}}}
	markdown := printout.Markdown(text, []view.Passage{{Lines: []game.Line{{Text: text, Tone: game.Turn}, line}}, {Lines: []game.Line{line}, Undone: true}})
	elements, read := rendered(t, markdown)
	if want := strings.Fields("<h1> <h2> <ul> <li> <ul> <li> <li> <strong> <del> <ul> <li> <del>"); !slices.Equal(elements, want) {
		t.Fatalf("%q made the elements %v of:\n%s", text, elements, markdown)
	}
	if want := oneLine(strings.Repeat(text+" ", 4) + "Undone: " + text + " " + text); read != want {
		t.Fatalf("%q reads as %q in:\n%s", text, read, markdown)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, text := range hostile {
		staysText(t, text)
	}
	random := rand.New(rand.NewPCG(1, 2))
	pieces := append(strings.Split("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ \na1", ""), hostile...)
	for range 3000 {
		text := ""
		for range 1 + random.IntN(5) {
			text += pieces[random.IntN(len(pieces))]
		}
		if oneLine(text) != "" {
			staysText(t, text)
		}
	}
}
