package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/table"
)

func reading(m game.Meter) string {
	if m.Style == game.Boxes {
		return failure.Render(strings.Repeat("■", m.Value)) + strings.Repeat("□", max(0, m.Max-m.Value))
	}
	if m.Style == game.Figure && m.Value == m.Max {
		return strconv.Itoa(m.Value)
	}
	return fmt.Sprintf("%d/%d", m.Value, m.Max)
}

func (p *printer) scene(view table.View) {
	title := view.Name
	if view.Scene.Round > 0 {
		title += fmt.Sprintf(", round %d", view.Scene.Round)
	}
	p.printf("\n%s\n", heading.Render(title))
	var rows [][]string
	for _, card := range view.Scene.Cards {
		marker, at := "", ""
		if card.ID == view.Scene.Turn {
			marker = heading.Render("▸")
		}
		if card.At != nil {
			at = faint.Render(card.At.String())
		}
		if card.Hidden {
			card.Tags = append(card.Tags, joined(" for ", "hidden", card.Encounter))
		}
		meters := names.Of(card.Meters, func(m game.Meter) string { return faint.Render(m.Label) + " " + reading(m) })
		remarks := joined(", ", append([]string{card.State, card.Turn}, card.Tags...)...)
		rows = append(rows, []string{marker, bold.Render(card.Name), at, strings.Join(append(meters, remarks), "  ")})
	}
	p.columns(rows)
	p.hint("  " + strings.Join(names.Of(view.Scene.Notes, func(e game.Entry) string { return e.Label + ": " + e.Value }), " · "))
}

func (p *printer) sheet(sheet game.Sheet) {
	card := sheet.Card
	p.printf("%s  %s\n", heading.Render(card.Name), joined(" · ", card.Subtitle, card.State))
	var meters [][]string
	for _, m := range card.Meters {
		meters = append(meters, []string{m.Label, reading(m), m.Note, faint.Render(m.Why)})
	}
	p.columns(meters)
	for _, section := range sheet.Sections {
		p.printf("%s\n", bold.Render(section.Title))
		if section.Figures {
			p.printf("  %s\n", strings.Join(names.Of(section.Entries, func(e game.Entry) string { return faint.Render(e.Label) + " " + e.Value }), "  "))
			continue
		}
		var rows [][]string
		for _, e := range section.Entries {
			remark := e.Note
			if e.Reminder != "" {
				remark = strings.TrimSpace(remark + " " + notice.Render("Reminder:") + " " + e.Reminder)
			}
			if e.Why != "" {
				remark = strings.TrimSpace(remark + " " + faint.Render("("+e.Why+")"))
			}
			if e.Tier > 0 {
				e.Label, remark = fmt.Sprintf("Tier %d: %s", e.Tier, e.Label), faint.Render(e.Why)
			}
			rows = append(rows, []string{e.Label, e.Value, remark})
		}
		p.columns(rows)
	}
	p.printf("\n")
}
