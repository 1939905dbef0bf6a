package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/table"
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

func (p *printer) roll(expr *dice.Expr, result dice.Result) {
	faces := names.Of(result.Dice, func(die dice.Die) string {
		switch face := strconv.Itoa(die.Face); {
		case die.Dropped:
			return faint.Render("(" + face + ")")
		case die.Exploded:
			return notice.Render("[" + face + "!]")
		case die.Subtracted:
			return failure.Render("[−" + face + "]")
		default:
			return "[" + face + "]"
		}
	})
	p.printf("%s: %s = %s\n", expr, strings.Join(faces, " "), bold.Render(strconv.Itoa(result.Total)))
}

func (p *printer) lines(lines []game.Line) {
	for _, l := range lines {
		p.printf("%s\n", tones[l.Tone].Render(l.Text))
		for _, detail := range l.Details {
			p.hint("  " + detail.Text)
		}
	}
}

func (p *printer) preview(preview table.Preview) {
	if len(preview.Lines) == 0 && preview.Roll == "" {
		return
	}
	p.lines(preview.Lines)
	p.odds(preview.Odds)
	p.hint(strings.TrimSpace(preview.Roll + "\nThis was a preview: nothing has changed."))
}

func (p *printer) prompts(prompts []game.Prompt) {
	for _, prompt := range prompts {
		p.printf("%s\n", notice.Render("? "+prompt.Text))
		if prompt.Count > 0 {
			p.hint("  " + strings.TrimPrefix(prompt.Detail+`. Type the faces, or "roll".`, ". "))
		}
		for _, answer := range prompt.Answers {
			blanks := names.Of(answer.Fields, func(field game.Field) string {
				if field.Rare {
					return ""
				}
				return " [" + cmp.Or(field.Lead, field.Label) + " …]"
			})
			p.hint("  " + answer.Words + strings.Join(blanks, ""))
		}
	}
}

func (p *printer) help(usages []string, about string) {
	for _, usage := range usages {
		if strings.Contains(strings.ToLower(usage), strings.ToLower(about)) {
			p.printf("  %s\n", usage)
		}
	}
	p.hint("Real dice follow a colon, as in \": 7 3\". With no colon, Referee rolls.")
}
