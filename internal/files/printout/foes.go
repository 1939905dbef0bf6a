package printout

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/view"
)

// foes prints one game's characters in brief. Those that are alike share their numbers, and each has its own boxes.
func (d *document) foes(printouts []view.Printout) {
	title := "NPCs"
	if printouts[0].Card.Foe {
		title = "Foes"
	}
	d.look = printouts[0].Look
	d.begin(title, printouts[0].Game)
	d.across(d.titleBlock(title, ""))
	var strips []strip
	var charts []view.Panel
	for len(printouts) > 0 {
		count := 1
		for count < len(printouts) && alike(printouts[0], printouts[count]) {
			count++
		}
		strips = slices.Concat(strips, d.statBlock(printouts[:count]), gap(1.5*partGap))
		charts = mergeCharts(charts, printouts[0].Panels)
		printouts = printouts[count:]
	}
	for _, chart := range charts {
		strips = append(strips, d.panel(chart)...)
	}
	d.columns(strips)
	d.notesArea()
}

func alike(a, b view.Printout) bool {
	return names.Unnumbered(a.Card.Name) == names.Unnumbered(b.Card.Name) && a.Card.Subtitle == b.Card.Subtitle && a.Card.Encounter == b.Card.Encounter &&
		reflect.DeepEqual(a.Panels, b.Panels)
}

// mergeCharts gathers the charts among some panels. Those with one id become one, under the longer heading.
func mergeCharts(charts, panels []view.Panel) []view.Panel {
	for _, panel := range panels {
		if len(panel.Chart) == 0 || panel.Aside {
			continue
		}
		i := slices.IndexFunc(charts, func(c view.Panel) bool { return c.ID == panel.ID })
		if i < 0 {
			i = len(charts)
			charts = append(charts, view.Panel{Heading: panel.Heading, Chart: [][]string{nil}})
		}
		merged := &charts[i]
		if len(panel.Chart[0]) > len(merged.Chart[0]) {
			merged.Chart[0] = panel.Chart[0]
		}
		for _, row := range panel.Chart[1:] {
			if !slices.ContainsFunc(merged.Chart, func(has []string) bool { return has[0] == row[0] }) {
				merged.Chart = append(merged.Chart, row)
			}
		}
	}
	return charts
}

func (d *document) statBlock(group []view.Printout) []strip {
	card := group[0].Card
	if len(group) > 1 {
		card.Name = fmt.Sprintf("%s ×%d", names.Unnumbered(card.Name), len(group))
	}
	var numbers, lists []strip
	for _, panel := range group[0].Panels {
		switch {
		case len(panel.Rows) == 0 || panel.Aside:
		case panel.Figures:
			numbers = append(numbers, d.statLine(panel.Rows))
		default:
			lists = append(lists, d.compactPanel(panel)...)
		}
	}
	for _, p := range group {
		numbers = append(numbers, tie(d.tracker(p.Card, len(group) > 1))...)
	}
	const third = 90 // of a page
	about := span{aside, names.Join(" · ", card.Subtitle, card.Encounter)}
	return slices.Concat(d.heading(d.column(), card.Name, about), d.withContinuedHeading(card.Name, tieIfShorter(slices.Concat(numbers, gap(0.8), lists), third)))
}

func (d *document) statLine(rows []view.Row) strip {
	cell := d.column() / float64(len(rows))
	return strip{height: 6.8, tied: true, draw: func(x, y float64) {
		for i, row := range rows {
			middle := x + (float64(i)+0.5)*cell
			d.centre(middle, y+1.4, cell-0.6, span{small.sized(6), row.Label})
			d.centre(middle, y+4.6, cell-0.6, span{strong.sized(10), row.Value})
		}
	}}
}

// compactPanel runs a panel's rows together beside its title, as many to a line as fit. One with a note has its own.
func (d *document) compactPanel(p view.Panel) []strip {
	const titles, spacing = 15.0, 6.0
	if prose := p.Rows[0]; len(p.Rows) == 1 && prose.Label == "" {
		return d.paragraph(d.column(), span{body.sized(7.5), prose.Note})
	}
	width := d.column() - titles
	used := 0.0
	var spans []span
	for i, row := range p.Rows {
		label, value := span{body, row.Label}, span{strong.sized(body.points), row.Value}
		length := d.measure(label) + d.measure(value) + spacing
		if i > 0 && (row.Note+p.Rows[i-1].Note != "" || used+length > width+spacing/2) {
			spans = append(spans, span{body, "\n"})
			used = 0
		} else if i > 0 {
			spans = append(spans, span{small, "·"})
		}
		spans = append(spans, label, value, span{small, row.Note})
		used += length
	}
	strips := indent(titles, d.paragraph(width, spans...))
	strips[0].also(func(x, y float64) { d.writeWithin(x, y+body.leading()/2, titles-1, d.display(p.Title, 7)) })
	return append(strips, gap(0.3)...)
}

// tracker lays out the meters of one foe, with room to mark them during a fight.
func (d *document) tracker(card view.Card, named bool) []strip {
	const side = 3.45
	line := []span{{strong, ""}}
	if named {
		line[0].text = card.Name
	}
	var boxes []strip
	for _, m := range card.Meters {
		reading := strconv.Itoa(m.Max)
		if m.Value != m.Max {
			reading = fmt.Sprintf("%d/%d", m.Value, m.Max)
		}
		line = append(line, span{body, m.Label}, span{strong, reading}, span{small, m.Note})
		if m.Style == view.Figure || m.Max > mostBoxes {
			line = append(line, span{body.in(pencil), "_____"})
		} else {
			boxes = append(boxes, d.track(d.column(), trackOf(m, side))...)
		}
	}
	line = append(line, span{aside, names.Join(" · ", woundState(card), strings.Join(card.Tags, ", "))})
	return slices.Concat(gap(0.6), d.paragraph(d.column(), line...), gap(0.4), boxes)
}
