package printout

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/view"
)

// partGap is the space between the parts of a sheet.
const partGap = 2.0

// sheet prints a character in full: across the top what is looked at every turn, and below it the lists.
func (d *document) sheet(p view.Printout) {
	d.look = p.Look
	d.begin(p.Card.Name, p.Game)
	d.across(d.titleBlock(p.Card.Name, names.Join(" · ", p.Card.Subtitle, woundState(p.Card), strings.Join(p.Card.Tags, ", "))))
	var lists, checklists []strip
	for _, panel := range p.Panels {
		switch {
		case len(panel.Rows)+len(panel.Chart)+panel.Room == 0:
		case panel.Figures && slices.ContainsFunc(panel.Rows, func(r view.Row) bool { return r.Boxes > 0 }):
			checklists = slices.Concat(checklists, d.checklist(panel), gap(partGap))
		case panel.Figures:
			d.across(d.figures(panel.Rows))
		default:
			lists = append(lists, d.panel(panel)...)
		}
	}
	d.across(d.meters(p.Card.Meters), checklists)
	d.columns(lists)
	d.notesArea()
}

// woundState returns a character's state, or "" if it is unhurt, which a sheet need not say.
func woundState(card view.Card) string {
	if slices.ContainsFunc(card.Meters, func(m view.Meter) bool { return m.Style != view.Figure && trackOf(m, 0).ticked > 0 }) {
		return card.State
	}
	return ""
}

func (d *document) titleBlock(title, subtitle string) []strip {
	const largest, smallest = 22, 14
	name := d.shrink(d.display(title, largest), d.width-1)
	about := body.sized(10.5)
	name.points = max(name.points, smallest)
	strips := d.paragraph(d.width, name)
	if beside := d.paragraph(d.width, name, span{about, string(hardSpace) + subtitle}); len(beside) == 1 {
		strips = beside
	} else if subtitle != "" {
		strips = append(strips, d.paragraph(d.width, span{about, subtitle})...)
	}
	return append(strips, strip{height: 4, draw: func(x, y float64) {
		if d.look.Technical {
			d.rule(x, y+1.5, d.width, 0.9, d.accent())
			return
		}
		d.rule(x, y+1.2, d.width, 0.45, d.accent())
		d.rule(x, y+2, d.width, hairline, d.accent())
	}})
}
