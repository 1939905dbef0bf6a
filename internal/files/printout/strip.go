package printout

import (
	"slices"
)

// A strip is the smallest thing that is laid out: a line of text, or a row of boxes. Each is far shorter than a page, so
// any amount of text can be broken into columns.
type strip struct {
	height float64
	// draw is nil for a gap, which is dropped at the top of a column.
	draw func(x, y float64)
	// A tied strip stays in the same column as the next, if one column can hold them.
	tied bool
	// continued is the heading to repeat if a column starts here.
	continued []strip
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

// tieIfShorter ties strips that are under some height. To move taller ones together would leave a hole.
func tieIfShorter(strips []strip, under float64) []strip {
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
	heading := strips[0].continued
	used := heightOf(heading)
	taken := 0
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
