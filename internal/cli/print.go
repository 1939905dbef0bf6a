package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/referee-rpg/referee/internal/game"
)

var (
	plain   = lipgloss.NewStyle()
	bold    = plain.Bold(true)
	faint   = plain.Faint(true)
	success = plain.Foreground(lipgloss.Green)
	failure = plain.Foreground(lipgloss.Red)
	notice  = plain.Foreground(lipgloss.Yellow)
	heading = bold.Foreground(lipgloss.Cyan)

	tones = map[game.Tone]lipgloss.Style{
		game.Turn: heading, game.Success: success, game.Failure: notice, game.Harm: failure, game.Ruling: plain.Foreground(lipgloss.Magenta),
	}
)

// A printer writes for people. It drops the colours that its screen cannot show, and all of them in a pipe.
type printer struct{ *colorprofile.Writer }

func newPrinter(w io.Writer) *printer { return &printer{colorprofile.NewWriter(w, os.Environ())} }

// printf has nowhere to report that the screen is gone.
func (p *printer) printf(format string, args ...any) { _, _ = fmt.Fprintf(p, format, args...) }

func (p *printer) hint(text string) { p.printf("%s\n", faint.Render(text)) }

func (p *printer) problem(err error) {
	if err == nil {
		return
	}
	for text := range strings.Lines(err.Error()) {
		p.printf("%s\n", failure.Render(strings.TrimSuffix(text, "\n")))
	}
}

func (p *printer) warnings(warnings []string) {
	for _, warning := range warnings {
		p.printf("%s %s\n", notice.Render("warning:"), warning)
	}
}

func when(at time.Time) string { return at.Local().Format("Mon 02 Jan 2006 15:04") }

// columns prints rows with their cells lined up, whatever their colours or script.
func (p *printer) columns(rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	for _, row := range rows {
		var text strings.Builder
		for i, cell := range row {
			if widths[i] > 0 {
				cell = strings.ReplaceAll(cell, "\n", "\n  "+strings.Repeat(" ", lipgloss.Width(text.String())))
				text.WriteString("  " + cell + strings.Repeat(" ", max(0, widths[i]-lipgloss.Width(cell))))
			}
		}
		p.printf("%s\n", strings.TrimRight(text.String(), " "))
	}
}

// joined leaves out the texts that are empty.
func joined(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}
