package printout

import (
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

const (
	hairline = 0.15
	stroke   = 0.3
)

func (d *document) setColours(thickness float64, outline, fill colour) {
	d.pdf.SetLineWidth(thickness)
	d.pdf.SetDrawColor(outline.rgb())
	d.pdf.SetFillColor(fill.rgb())
}

func (d *document) rule(x, y, width, thickness float64, c colour) {
	d.setColours(thickness, c, white)
	d.pdf.Line(x, y, x+width, y)
}

// frame draws a rectangle with the game's own corners.
func (d *document) frame(x, y, width, height float64, outline, fill colour) {
	d.setColours(stroke, outline, fill)
	corner := min(2, height/4)
	if !d.look.Technical {
		d.pdf.RoundedRect(x, y, width, height, corner, "1234", "FD")
		return
	}
	right, bottom := x+width, y+height
	d.pdf.Polygon([]fpdf.PointType{{X: x, Y: y}, {X: right, Y: y}, {X: right, Y: bottom - corner}, {X: right - corner, Y: bottom}, {X: x, Y: bottom}}, "FD")
}

// blank draws a box to write in, with the current value printed faintly at its left.
func (d *document) blank(x, y, width, height float64, now string) {
	d.frame(x, y, width, height, faint, white)
	d.writeWithin(x+1.2, y+min(height/2, 2.4), width-2.4, span{body.in(pencil), now})
}

// A track is boxes to tick.
type track struct {
	boxes, ticked int
	// side is the length of a box, with the gap after it.
	side float64
	// A countdown is numbered from the top, so that the first empty box says what is left.
	countdown bool
}

// mostBoxes is where ticking stops being quicker than writing.
const mostBoxes = 100

// Boxes are set off in fives, for counting.
const (
	five    = 5
	fiveGap = 0.8
)

func (t track) offset(box int) float64 { return float64(box)*t.side + float64(box/five)*fiveGap }

func (t track) length() float64 { return t.offset(t.boxes-1) + t.side }

// track makes a strip of each row of boxes.
func (d *document) track(width float64, t track) (strips []strip) {
	perRow := five * max(1, int((width+fiveGap)/t.offset(five)))
	if t.length() <= width {
		perRow = max(1, t.boxes)
	}
	for first := 0; first < t.boxes; first += perRow {
		strips = append(strips, strip{height: t.side, draw: func(x, y float64) {
			for box := first; box < min(t.boxes, first+perRow); box++ {
				d.box(x+t.offset(box-first), y, t, box)
			}
		}})
	}
	return strips
}

func (d *document) box(x, y float64, t track, box int) {
	side := 0.86 * t.side
	d.setColours(0.2, quiet, white)
	if d.look.Technical {
		d.pdf.Rect(x, y, side, side, "FD")
	} else {
		d.pdf.RoundedRect(x, y, side, side, side/4, "1234", "FD")
	}
	if t.countdown && box >= t.ticked {
		d.centre(x+side/2, y+side/2, 0.85*side, span{style{regular, 1.55 * side, pencil}, strconv.Itoa(t.boxes - box)})
	}
	if box < t.ticked {
		near, far := 0.2*side, 0.8*side
		d.setColours(stroke, pencil, white) // faint, since it may heal
		d.pdf.Line(x+near, y+near, x+far, y+far)
		d.pdf.Line(x+near, y+far, x+far, y+near)
	}
}
