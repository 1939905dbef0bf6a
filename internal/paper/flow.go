package paper

import (
	"slices"
	"strconv"
)

const (
	margin = 12.0
	footer = 5.0
	gutter = 6.0
	// writingLine is the height of a line of handwriting.
	writingLine = 6.0
)

// A strip is the least that can be placed: a line of text, or a row of boxes. As nothing is taller, any
// amount of text fits on some number of pages.
type strip struct {
	height float64
	// draw is nil for a gap, which is dropped at the top of a column.
	draw func(x, y float64)
	// A tied strip stays in the same column as the next, if one column can hold them.
	tied bool
	// resume is the heading to repeat if a column starts here.
	resume []strip
}

func gap(height float64) []strip { return []strip{{height: height}} }

func heightOf(strips []strip) (height float64) {
	for _, s := range strips {
		height += s.height
	}
	return height
}

// tie keeps strips together.
func tie(strips []strip) []strip {
	for i := range len(strips) - 1 {
		strips[i].tied = true
	}
	return strips
}

// whole ties strips that are under some height. To move taller ones together would leave a hole.
func whole(strips []strip, under float64) []strip {
	if heightOf(strips) < under {
		return tie(strips)
	}
	return strips
}

// indent moves strips to the right.
func indent(by float64, strips []strip) []strip {
	for i, s := range strips {
		if s.draw != nil {
			strips[i].draw = func(x, y float64) { s.draw(x+by, y) }
		}
	}
	return strips
}

// also draws something more where a strip is.
func (s *strip) also(draw func(x, y float64)) {
	first := s.draw
	s.draw = func(x, y float64) {
		first(x, y)
		draw(x, y)
	}
}

func drawAll(x, y float64, strips []strip) {
	for _, s := range strips {
		if s.draw != nil {
			s.draw(x, y)
		}
		y += s.height
	}
}

// fill takes a column of some height off the front of the strips. It breaks a tie only if what is tied
// is taller than the tallest column.
func fill(strips []strip, height, tallest float64) (column, rest []strip) {
	for len(strips) > 0 && strips[0].draw == nil {
		strips = strips[1:]
	}
	if len(strips) == 0 {
		return nil, nil
	}
	heading := strips[0].resume
	used, taken := heightOf(heading), 0
	for taken < len(strips) {
		end := taken
		for tall := heightOf(heading) + strips[end].height; strips[end].tied && end+1 < len(strips); {
			end++
			if tall += strips[end].height; tall > tallest {
				end = taken
				break
			}
		}
		if used += heightOf(strips[taken : end+1]); used > height {
			break
		}
		taken = end + 1
	}
	if taken == 0 {
		return nil, strips
	}
	return slices.Concat(heading, strips[:taken]), strips[taken:]
}

func (d *document) column() float64 { return (d.width - gutter) / 2 }

// begin starts the first page of a character, or of the foes.
func (d *document) begin(title, game string) {
	d.part.title, d.part.game, d.part.pages = title, game, 0
	d.turnPage()
	d.pdf.Bookmark(d.printable(title), 0, 0)
}

// runningHead is the room that a later page gives to its title.
const runningHead = 8.0

func (d *document) turnPage() {
	d.pdf.AddPage()
	d.part.pages++
	d.y = margin
	foot, number := d.bottom+footer, span{small, "Page " + strconv.Itoa(d.part.pages)}
	d.writeOn(margin, foot, span{small, d.part.game + " · printed with Referee, an unofficial tool"})
	d.writeOn(margin+d.width-d.measure(number), foot, number)
	if d.part.pages > 1 {
		d.write(margin, d.y+2, d.shrink(d.display(d.part.title, 11), d.width))
		d.y += runningHead
	}
}

// across places strips over the whole width of the page.
func (d *document) across(strips ...[]strip) {
	for _, s := range slices.Concat(strips...) {
		if d.y+s.height > d.bottom {
			d.turnPage()
		}
		drawAll(margin, d.y, []strip{s})
		d.y += s.height
	}
}

// columns runs strips down two columns, on as many pages as they need, and levels the last two.
func (d *document) columns(strips []strip) {
	tallest := d.bottom - margin - runningHead
	split := func(height float64) (left, right, rest []strip) {
		left, rest = fill(strips, height, tallest)
		right, rest = fill(rest, height, tallest)
		return left, right, rest
	}
	ended := func(rest []strip) bool {
		return !slices.ContainsFunc(rest, func(s strip) bool { return s.draw != nil })
	}
	for {
		left, right, rest := split(d.bottom - d.y)
		for height := d.bottom - d.y; ended(rest) && height > 0; height-- {
			if l, r, more := split(height); ended(more) {
				left, right = l, r
			}
		}
		drawAll(margin, d.y, left)
		drawAll(margin+d.column()+gutter, d.y, right)
		d.y += max(heightOf(left), heightOf(right))
		if strips = rest; ended(rest) {
			return
		}
		d.turnPage()
	}
}

// lines is room to write.
func (d *document) lines(width float64, count int) []strip {
	return slices.Repeat([]strip{{height: writingLine, draw: func(x, y float64) { d.rule(x, y+writingLine, width, hairline, faint) }}}, count)
}

// jotter rules whatever is left of the page.
func (d *document) jotter() {
	heading := append(gap(apart), d.heading(d.width, "From this session")...)
	if count := int((d.bottom - d.y - heightOf(heading)) / writingLine); count >= 2 {
		d.across(heading, d.lines(d.width, count))
	}
}
