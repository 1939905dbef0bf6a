package paper

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
)

// apart is the space between the parts of a sheet.
const apart = 2.0

// sheet prints a character in full: across the top what is looked at every turn, and below it the lists.
func (d *document) sheet(p game.Printout) {
	d.look = p.Look
	d.begin(p.Card.Name, p.Game)
	d.across(d.masthead(p.Card.Name, join(" · ", p.Card.Subtitle, hurt(p.Card), strings.Join(p.Card.Tags, ", "))))
	var lists, checklists []strip
	for _, panel := range p.Panels {
		switch {
		case len(panel.Rows)+len(panel.Chart)+panel.Room == 0:
		case panel.Figures && slices.ContainsFunc(panel.Rows, func(r game.Row) bool { return r.Boxes > 0 }):
			checklists = slices.Concat(checklists, d.checklist(panel), gap(apart))
		case panel.Figures:
			d.across(d.figures(panel.Rows))
		default:
			lists = append(lists, d.panel(panel)...)
		}
	}
	d.across(d.meters(p.Card.Meters), checklists)
	d.columns(lists)
	d.jotter()
}

// hurt is a character's state, unless it is as fresh as a new sheet is taken to be.
func hurt(card game.Card) string {
	if slices.ContainsFunc(card.Meters, func(m game.Meter) bool { return m.Style != game.Figure && trackOf(m, 0).ticked > 0 }) {
		return card.State
	}
	return ""
}

func join(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}

func (d *document) masthead(title, subtitle string) []strip {
	const largest, smallest = 22, 14
	name, about := d.shrink(d.display(title, largest), d.width-1), body.sized(10.5)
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

// heading is a title on a band of the game's colour. One of many lines goes without, so that it can be broken.
func (d *document) heading(width float64, title string, more ...span) []strip {
	const padding, mostLines = 0.7, 4
	text := indent(1.6, d.paragraph(width-3.2, append([]span{d.display(title, 8.5)}, more...)...))
	if len(text) > mostLines {
		return text
	}
	height := heightOf(text) + 2*padding
	return []strip{{height: height + 0.6, tied: true, draw: func(x, y float64) {
		d.frame(x, y, width, height, d.accent().tint(), d.accent().tint())
		drawAll(x, y+padding, text)
	}}}
}

// resumed has strips repeat a short heading if a column starts among them.
func (d *document) resumed(title string, strips []strip) []strip {
	heading := d.heading(d.column(), title, span{aside, "continued"})
	if len(heading) > 1 {
		return strips
	}
	for i := range strips {
		strips[i].resume = heading
	}
	return strips
}

func (d *document) panel(p game.Panel) []strip {
	const short = 32
	rows := tie(d.grid(p.Chart))
	for _, row := range runTogether(p.Rows) {
		rows = append(rows, whole(d.row(row), short)...)
	}
	if p.Room > 0 && len(rows) > 0 {
		rows[len(rows)-1].tied = true
	}
	rows = append(rows, tie(d.lines(d.column(), p.Room))...)
	return slices.Concat(d.heading(d.column(), p.Title), d.resumed(p.Title, whole(rows, short)), gap(apart))
}

// runTogether makes one row of each run of bare labels, such as those of a backpack's contents.
func runTogether(rows []game.Row) (joined []game.Row) {
	running := false
	for _, row := range rows {
		bare := row.Value+row.Note+row.Why == "" && row.Boxes == 0 && !row.Pencil
		if bare && running {
			joined[len(joined)-1].Label += ", " + row.Label
		} else {
			joined = append(joined, row)
		}
		running = bare
	}
	return joined
}

// row sets a label and its notes at the left, and its value at the right.
func (d *document) row(r game.Row) []strip {
	const blankWidth, blankHeight, boxSide = 30.0, 4.6, 3.4
	width, padding := d.column(), 0.35
	value, boxes := span{strong, r.Value}, track{boxes: min(r.Boxes, mostBoxes), ticked: r.Ticked, side: boxSide}
	text, left, right := []span{{strong, r.Label}, {body, r.Note}, {aside, r.Why}}, 0.0, d.measure(value)
	switch {
	case r.Pencil:
		right, padding = blankWidth, 0.9
	case right > width/2:
		text, value, right = slices.Insert(text, 1, value), span{strong, ""}, 0
	}
	if r.Boxes == 1 {
		left = boxSide + 1
	}
	strips := indent(left, d.set(strong.leading(), d.wrap(width-left, right+3, text...)))
	strips[0].also(func(x, y float64) {
		if r.Pencil {
			d.blank(x+width-blankWidth, y+(strong.leading()-blankHeight)/2, blankWidth, blankHeight, r.Value)
		} else {
			drawAll(x+width-right, y, d.paragraph(width, value))
		}
		if r.Boxes == 1 {
			d.box(x, y+0.35, boxes, 0)
		}
	})
	if r.Boxes > 1 {
		strips = slices.Concat(strips, gap(0.4), d.track(width, boxes))
	}
	above := strip{height: padding, tied: true, draw: func(float64, float64) {}}
	strips[len(strips)-1].tied = true
	below := strip{height: padding, draw: func(x, y float64) { d.rule(x, y+padding, width, hairline, faint) }}
	return slices.Concat([]strip{above}, strips, []strip{below})
}

// grid lines up numbers, after a wider column of labels.
func (d *document) grid(rows [][]string) (strips []strip) {
	const labels, height = 27.0, 4.2
	width := d.column()
	for i, row := range rows {
		cell, cells := (width-labels)/float64(max(1, len(rows[0])-1)), strong
		if i == 0 {
			cells = body.in(quiet)
		}
		strips = append(strips, strip{height: height, draw: func(x, y float64) {
			d.write(x, y+height/2, d.shrink(span{cells, row[0]}, labels-1))
			for j, text := range row[1:] {
				d.centre(x+labels+(float64(j)+0.5)*cell, y+height/2, cell-0.6, span{cells, text})
			}
			d.rule(x, y+height, width, hairline, faint)
		}})
	}
	return strips
}
