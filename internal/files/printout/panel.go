package printout

import (
	"slices"

	"github.com/referee-rpg/referee/internal/view"
)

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

// withContinuedHeading has strips repeat a short heading if a column starts among them.
func (d *document) withContinuedHeading(title string, strips []strip) []strip {
	heading := d.heading(d.column(), title, span{aside, "continued"})
	if len(heading) > 1 {
		return strips
	}
	for i := range strips {
		strips[i].continued = heading
	}
	return strips
}

func (d *document) panel(p view.Panel) []strip {
	const short = 32
	rows := tie(d.grid(p.Chart))
	for _, row := range runTogether(p.Rows) {
		rows = append(rows, tieIfShorter(d.row(row), short)...)
	}
	if p.Room > 0 && len(rows) > 0 {
		rows[len(rows)-1].tied = true
	}
	rows = append(rows, tie(d.lines(d.column(), p.Room))...)
	return slices.Concat(d.heading(d.column(), p.Title), d.withContinuedHeading(p.Title, tieIfShorter(rows, short)), gap(partGap))
}

// runTogether makes one row of each run of bare labels, such as those of a backpack's contents.
func runTogether(rows []view.Row) (joined []view.Row) {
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
func (d *document) row(r view.Row) []strip {
	const blankWidth, blankHeight, boxSide = 30.0, 4.6, 3.4
	width := d.column()
	padding := 0.35
	value := span{strong, r.Value}
	boxes := track{boxes: min(r.Boxes, mostBoxes), ticked: r.Ticked, side: boxSide}
	text := []span{{strong, r.Label}, {body, r.Note}, {aside, r.Why}}
	left := 0.0
	right := d.measure(value)
	switch {
	case r.Pencil:
		right = blankWidth
		padding = 0.9
	case right > width/2:
		text = slices.Insert(text, 1, value)
		value = span{strong, ""}
		right = 0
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
		cell := (width - labels) / float64(max(1, len(rows[0])-1))
		cells := strong
		if i == 0 {
			cells = body.in(quiet)
		}
		strips = append(strips, strip{height: height, draw: func(x, y float64) {
			d.writeWithin(x, y+height/2, labels-1, span{cells, row[0]})
			for j, text := range row[1:] {
				d.centre(x+labels+(float64(j)+0.5)*cell, y+height/2, cell-0.6, span{cells, text})
			}
			d.rule(x, y+height, width, hairline, faint)
		}})
	}
	return strips
}
