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

	"github.com/spf13/cobra"
)

// A printer writes for people. It drops the colours that its screen cannot show, and all of them in a pipe.
type printer struct{ screen *colorprofile.Writer }

func newPrinter(w io.Writer) *printer { return &printer{colorprofile.NewWriter(w, os.Environ())} }

func stdout(cmd *cobra.Command) *printer { return newPrinter(cmd.OutOrStdout()) }

func stderr(cmd *cobra.Command) *printer { return newPrinter(cmd.ErrOrStderr()) }

// printf escapes every argument that is not screenText, so nothing from a file or a player can steer the terminal.
func (p *printer) printf(format string, args ...any) {
	safe := slices.Clone(args)
	for i, arg := range args {
		if _, ready := arg.(screenText); !ready {
			safe[i] = escapedArgument{arg}
		}
	}
	_, _ = fmt.Fprintf(p.screen, format, safe...) // there is nowhere to report that the screen is gone
}

// An escapedArgument is formatted as its value would be, and then escaped.
type escapedArgument struct{ value any }

// Format implements fmt.Formatter.
func (a escapedArgument) Format(f fmt.State, verb rune) {
	text := fmt.Sprintf(fmt.FormatString(f, verb), a.value)
	_, _ = io.WriteString(f, string(escape(text))) // it only fills a buffer
}

func (p *printer) line(text screenText) { p.printf("%s\n", text) }

func (p *printer) hint(text string) { p.line(faint.Render(text)) }

func (p *printer) problem(err error) {
	if err == nil {
		return
	}
	for text := range strings.Lines(err.Error()) {
		p.line(failure.Render(strings.TrimSuffix(text, "\n")))
	}
}

func (p *printer) warnings(warnings ...string) {
	for _, warning := range warnings {
		p.printf("%s %s\n", notice.Render("warning:"), warning)
	}
}

func when(at time.Time) string { return at.Local().Format("Mon 02 Jan 2006 15:04") }

// columns prints rows with their cells lined up, whatever their colours or script.
func (p *printer) columns(rows [][]screenText) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(string(cell)))
		}
	}
	for _, row := range rows {
		var text strings.Builder
		for i, cell := range row {
			if widths[i] > 0 {
				cell := strings.ReplaceAll(string(cell), "\n", "\n  "+strings.Repeat(" ", lipgloss.Width(text.String())))
				text.WriteString("  " + cell + strings.Repeat(" ", max(0, widths[i]-lipgloss.Width(cell))))
			}
		}
		p.line(screenText(strings.TrimRight(text.String(), " ")))
	}
}
