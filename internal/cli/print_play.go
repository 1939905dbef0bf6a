package cli

import (
	"cmp"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/table"
)

var tones = map[game.Tone]style{
	game.Turn: heading, game.Success: success, game.Failure: notice, game.Harm: failure, game.Ruling: coloured(lipgloss.Magenta),
}

func (p *printer) lines(lines []game.Line) {
	for _, l := range lines {
		p.line(tones[l.Tone].Render(l.Text))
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

func (p *printer) odds(odds *game.Odds) {
	if odds == nil {
		return
	}
	if len(odds.Facts) > 0 {
		facts := renderEach(odds.Facts, func(e game.Entry) screenText { return escape(e.Label) + " " + bold.Render(e.Value) })
		p.line(names.Join(" · ", facts...))
	}
	for _, table := range odds.Tables {
		p.hint(table.Title)
		var rows [][]screenText
		for _, row := range table.Rows {
			rows = append(rows, escapeAll(row...))
		}
		p.columns(rows)
	}
}

func (p *printer) prompts(prompts []game.Prompt) {
	for _, prompt := range prompts {
		p.line(notice.Render("? " + prompt.Text))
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
