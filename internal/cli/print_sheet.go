package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/table"
)

func reading(m game.Meter) screenText {
	if m.Style == game.Boxes {
		return failure.Render(strings.Repeat("■", m.Value)) + escape(strings.Repeat("□", max(0, m.Max-m.Value)))
	}
	if m.Style == game.Figure && m.Value == m.Max {
		return escape(strconv.Itoa(m.Value))
	}
	return escape(fmt.Sprintf("%d/%d", m.Value, m.Max))
}

func (p *printer) scene(view table.View) {
	title := view.Name
	if len(view.Scenes) > 0 {
		title += ": " + view.Scene.Name
	}
	if view.Scene.Round > 0 {
		title += fmt.Sprintf(", round %d", view.Scene.Round)
	}
	p.printf("\n%s\n", heading.Render(title))
	var rows [][]screenText
	for _, card := range view.Scene.Cards {
		var marker, at screenText
		if card.ID == view.Scene.Turn {
			marker = heading.Render("▸")
		}
		if card.At != nil {
			at = faint.Render(card.At.String())
		}
		if card.Hidden {
			card.Tags = append(card.Tags, joined(" for ", "hidden", card.Encounter))
		}
		meters := renderEach(card.Meters, func(m game.Meter) screenText { return faint.Render(m.Label) + " " + reading(m) })
		remarks := joined(", ", append([]string{card.State, card.Turn}, card.Tags...)...)
		rows = append(rows, []screenText{marker, bold.Render(card.Name), at, joined("  ", append(meters, escape(remarks))...)})
	}
	p.columns(rows)
	p.hint("  " + strings.Join(names.Of(view.Scene.Notes, func(e game.Entry) string { return e.Label + ": " + e.Value }), " · "))
	if len(view.Scenes) > 0 {
		p.hint("  Scenes: " + strings.Join(names.Of(view.Scenes, func(tab table.SceneTab) string { return tab.Name }), " · "))
	}
}

func (p *printer) sheet(sheet game.Sheet) {
	card := sheet.Card
	p.printf("%s  %s\n", heading.Render(card.Name), joined(" · ", card.Subtitle, card.State))
	var meters [][]screenText
	for _, m := range card.Meters {
		meters = append(meters, []screenText{escape(m.Label), reading(m), escape(m.Note), faint.Render(m.Why)})
	}
	p.columns(meters)
	for _, section := range sheet.Sections {
		p.printf("%s\n", bold.Render(section.Title))
		if section.Figures {
			figures := renderEach(section.Entries, func(e game.Entry) screenText { return faint.Render(e.Label) + " " + escape(e.Value) })
			p.printf("  %s\n", joined("  ", figures...))
			continue
		}
		var rows [][]screenText
		for _, e := range section.Entries {
			remark := escape(e.Note)
			if e.Reminder != "" {
				remark = joined(" ", remark, notice.Render("Reminder:"), escape(e.Reminder))
			}
			if e.Why != "" {
				remark = joined(" ", remark, faint.Render("("+e.Why+")"))
			}
			if e.Tier > 0 {
				e.Label = fmt.Sprintf("Tier %d: %s", e.Tier, e.Label)
				remark = faint.Render(e.Why)
			}
			rows = append(rows, []screenText{escape(e.Label), escape(e.Value), remark})
		}
		p.columns(rows)
	}
	p.printf("\n")
}
