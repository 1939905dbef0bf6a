package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/view"
)

func meterText(m view.Meter) screenText {
	if m.Style == view.Boxes {
		return failure.Render(strings.Repeat("■", m.Value)) + escape(strings.Repeat("□", max(0, m.Max-m.Value)))
	}
	if m.Style == view.Figure && m.Value == m.Max {
		return escape(strconv.Itoa(m.Value))
	}
	return escape(fmt.Sprintf("%d/%d", m.Value, m.Max))
}

func (p *printer) sheet(sheet view.Sheet) {
	card := sheet.Card
	p.printf("%s  %s\n", heading.Render(card.Name), names.Join(" · ", card.Subtitle, card.State))
	var meters [][]screenText
	for _, m := range card.Meters {
		meters = append(meters, []screenText{escape(m.Label), meterText(m), escape(m.Note), faint.Render(m.Why)})
	}
	p.columns(meters)
	for _, section := range sheet.Sections {
		p.line(bold.Render(section.Title))
		if section.Figures {
			figures := renderEach(section.Entries, func(e view.Entry) screenText { return faint.Render(e.Label) + " " + escape(e.Value) })
			p.printf("  %s\n", names.Join("  ", figures...))
			continue
		}
		var rows [][]screenText
		for _, e := range section.Entries {
			remark := escape(e.Note)
			if e.Reminder != "" {
				remark = names.Join(" ", remark, notice.Render("Reminder:"), escape(e.Reminder))
			}
			if e.Why != "" {
				remark = names.Join(" ", remark, faint.Render("("+e.Why+")"))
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
