package paper_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/paper"
	"github.com/referee-rpg/referee/internal/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// A page is as Poppler reads it, in points.
type page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []struct {
		Text   string  `xml:",chardata"`
		Left   float64 `xml:"xMin,attr"`
		Right  float64 `xml:"xMax,attr"`
		Top    float64 `xml:"yMin,attr"`
		Bottom float64 `xml:"yMax,attr"`
	} `xml:"word"`
}

// printed makes a PDF and has another program read it. No word may be near an edge, or on top of another.
func printed(t *testing.T, size paper.Size, printouts ...game.Printout) (pages []page, text string) {
	t.Helper()
	pdf, _, err := paper.PDF(size, printouts)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("reading a PDF back needs Poppler's pdftotext")
	}
	var complaints bytes.Buffer
	reader := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-bbox", "-", "-")
	reader.Stdin, reader.Stderr = bytes.NewReader(pdf), &complaints
	out, err := reader.Output()
	var read struct {
		Pages []page `xml:"body>doc>page"`
	}
	if err != nil || complaints.Len() > 0 || xml.Unmarshal(out, &read) != nil {
		t.Fatalf("it cannot be read: %v %s", err, &complaints)
	}
	var words []string
	for n, p := range read.Pages {
		const edge, touching = 28, 2
		for i, a := range p.Words {
			if words = append(words, a.Text); min(a.Left, a.Top, p.Width-a.Right, p.Height-a.Bottom) < edge {
				t.Errorf("on page %d, %q is at the edge", n+1, a.Text)
			}
			for _, b := range p.Words[:i] {
				if min(a.Right, b.Right)-max(a.Left, b.Left) > 0.1 && min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > touching {
					t.Errorf("on page %d, %q is on top of %q", n+1, a.Text, b.Text)
				}
			}
		}
	}
	return read.Pages, strings.ReplaceAll(strings.Join(words, " "), "\u00a0", " ")
}

func wantAll(t *testing.T, text string, wanted ...string) {
	t.Helper()
	squeezed := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), "")) }
	all := squeezed(text)
	for _, words := range wanted {
		if !strings.Contains(all, squeezed(words)) {
			t.Errorf("%q is not printed", words)
		}
	}
}

func TestPagesAreOfTheSizeAskedFor(t *testing.T) {
	for size, want := range map[paper.Size][2]float64{paper.A4: {595, 842}, paper.Letter: {612, 792}} {
		pages, _ := printed(t, size, game.Printout{Card: game.Card{Name: "Vex"}})
		if got := [2]float64{math.Round(pages[0].Width), math.Round(pages[0].Height)}; got != want || len(pages) != 1 {
			t.Errorf("%s: %d pages of %v", size, len(pages), got)
		}
	}
}

func TestNewCharactersArePrintedWhole(t *testing.T) {
	for _, system := range games.All {
		for seed := range uint64(6) {
			file, err := system.(game.Generator).Random(dice.Seeded(seed))
			if err != nil {
				t.Fatal(err)
			}
			p := tabletest.New(t, system, string(file)).Printouts(table.GM)[0]
			_, text := printed(t, []paper.Size{paper.A4, paper.Letter}[seed%2], p)
			wantAll(t, text, p.Card.Name, p.Card.Subtitle)
			for _, panel := range p.Panels {
				for _, row := range panel.Rows {
					wantAll(t, text, append(strings.Fields(row.Note), row.Label, row.Value)...)
				}
			}
		}
	}
}

func TestALongSheetFlowsOnAndLosesNothing(t *testing.T) {
	wide := strings.Repeat("W", 60)
	p := game.Printout{Card: game.Card{Name: wide, Subtitle: strings.Repeat("subtitle ", 60), Meters: []game.Meter{
		{Label: "HP", Value: -5, Max: 100, Style: game.Bar}, {Label: "Huge", Value: 3, Max: 99_999, Style: game.Figure}, {Label: "Minor", Max: 40, Style: game.Boxes},
	}}}
	var wanted []string
	unique := func(count int) string {
		for range count {
			wanted = append(wanted, fmt.Sprintf("w%dw", len(wanted)))
		}
		return strings.Join(wanted[len(wanted)-count:], " ")
	}
	list := game.Panel{Heading: game.Heading{Title: wide}, Room: 3}
	for i := range 120 {
		entry := game.Entry{Label: unique(1 + i%7), Value: unique(i % 9), Note: unique(i % 30), Why: strings.Repeat("why ", i%3)}
		list.Rows = append(list.Rows, game.Row{Entry: entry, Pencil: i%9 == 1, Boxes: i % 40})
	}
	p.Panels = []game.Panel{list, {Heading: game.Heading{Title: "Notes"}, Rows: []game.Row{{Entry: game.Entry{Note: unique(2500) + "\n\n" + strings.Repeat("M", 300)}}}}}
	for _, p.Brief = range []bool{false, true} {
		for _, p.Look.Technical = range []bool{false, true} {
			pages, text := printed(t, paper.Letter, p)
			if wantAll(t, text, wide, "continued", fmt.Sprint("Page ", len(pages))); strings.Count(text, "M") < 300 {
				t.Error("a long word is cut short")
			}
			for i, word := range wanted {
				if !strings.Contains(text, word) {
					t.Fatalf("word %d is not printed", i)
				}
			}
		}
	}
}

func TestAHeadingTallerThanAPageIsBroken(t *testing.T) {
	endless := strings.Repeat("and so on ", 800)
	p := game.Printout{Card: game.Card{Name: "Vex", Subtitle: endless}, Panels: []game.Panel{{Heading: game.Heading{Title: endless}, Rows: []game.Row{{Entry: game.Entry{Label: "Last"}}}}}}
	_, sheet := printed(t, paper.A4, p)
	p.Brief, p.Panels[0].Title = true, "Short"
	_, block := printed(t, paper.A4, p)
	if got := strings.Count(sheet+block, "and"); got != 3*800 || strings.Count(sheet+block, "Last") != 2 {
		t.Errorf("%d of the words are printed", got)
	}
}

func TestTwelveFoesShareAPageAndThoseAlikeShareTheirNumbers(t *testing.T) {
	tt := tabletest.New(t, red.System{}, `
system: red
sides:
  crew: [{name: Vex}]
  gang:
    - {name: Gutter, count: 8, combat_number: 10, max_hp: 25, weapons: [medium pistol]}
    - {name: Tallboy, count: 3, combat_number: 12, max_hp: 40, armor: kevlar, weapons: [shotgun]}
    - {name: Tallboy 4, combat_number: 14, max_hp: 40, armor: kevlar, weapons: [shotgun]}`)
	tt.Play(`set "Gutter 2" hp 20`)
	pages, text := printed(t, paper.Letter, tt.Printouts(table.GM)[1:]...)
	wantAll(t, text, "Foes", "Gutter ×8", "Gutter 2 HP 20/25", "Gutter 8 HP 25", "Tallboy ×3", "Shotgun +12 · 5d6", "Shotgun +14 · 5d6", "Pistol 13 15 20 25 30 30")
	if len(pages) != 1 {
		t.Errorf("they take %d pages", len(pages))
	}
}

func TestAlliesDoNotShareAPageWithFoes(t *testing.T) {
	brief := func(name string, foe bool) game.Printout {
		return game.Printout{Card: game.Card{Name: name, Foe: foe}, Brief: true}
	}
	pages, text := printed(t, paper.A4, brief("Wolf", true), brief("Squire", false), brief("Bear", true))
	if len(pages) != 2 || !regexp.MustCompile("Foes.*Wolf.*Bear.*NPCs.*Squire").MatchString(text) {
		t.Errorf("%d pages hold: %s", len(pages), text)
	}
}

func TestAnyScriptIsPrintedOrReported(t *testing.T) {
	p := game.Printout{Card: game.Card{Name: `Zoë Иван 山 🚀 (a\b)`}, Look: game.Look{Technical: true}}
	_, warnings, err := paper.PDF(paper.A4, []game.Printout{p})
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "lacks 山 🚀;") {
		t.Errorf("got %q, %v", warnings, err)
	}
	_, text := printed(t, paper.A4, p)
	wantAll(t, text, `Zoë Иван � � (a\b)`)
}

func BenchmarkPDF(b *testing.B) {
	e, err := tabletest.Encounter(red.System{}.Demo().Text)
	if err != nil {
		b.Fatal(err)
	}
	demo, _, err := table.New(b.Context(), nil, red.System{}, "Demo", "", e)
	if err != nil {
		b.Fatal(err)
	}
	for name, printouts := range map[string][]game.Printout{"empty": {{}}, "sheet": demo.Printouts(table.GM)[:1], "demo": demo.Printouts(table.GM)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := paper.PDF(paper.A4, printouts); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
