package printout

import (
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/view"
)

const (
	tileGap = 2.0
	inset   = 2.0
)

// tileWidth is that of each of some tiles that share the width of the page.
func (d *document) tileWidth(count int) float64 {
	return (d.width+tileGap)/float64(count) - tileGap
}

// figures sets short numbers side by side, large.
func (d *document) figures(rows []view.Row) (strips []strip) {
	const most, height = 10, 12.0
	for rows := range slices.Chunk(rows, most) {
		width := d.tileWidth(len(rows))
		strips = append(strips, strip{height: height, draw: func(x, y float64) {
			for _, row := range rows {
				d.frame(x, y, width, height, d.accent(), white)
				d.centre(x+width/2, y+2.8, width-inset, d.display(row.Label, 7.5))
				if row.Pencil {
					d.writeWithin(x+inset, y+8, width-2*inset, span{body.in(pencil), row.Value})
				} else {
					d.centre(x+width/2, y+8, width-inset, span{strong.sized(16), row.Value})
				}
				x += width + tileGap
			}
		}}, strip{height: partGap})
	}
	return strips
}

// checklist sets a panel's few rows in one line after its title, each with its boxes.
func (d *document) checklist(p view.Panel) []strip {
	const height, side, most = 7.0, 4.4, 10
	width := d.width / float64(len(p.Rows)+1)
	return []strip{{height: height, draw: func(x, y float64) {
		d.frame(x, y, d.width, height, d.accent(), white)
		d.writeWithin(x+inset, y+height/2, width-2*inset, d.display(p.Title, 8.5))
		for _, row := range p.Rows {
			x += width
			count := min(row.Boxes, most)
			boxes := track{boxes: count, ticked: row.Ticked, side: min(side, width/2/float64(max(1, count)))}
			drawAll(x, y+(height-boxes.side)/2+0.3, d.track(width, boxes))
			d.writeWithin(x+boxes.length()+1, y+height/2, width-boxes.length()-inset, span{strong, names.Join(" ", row.Label, row.Value)})
		}
	}}}
}

// meters gives a row of tiles to each run of meters in one style.
func (d *document) meters(meters []view.Meter) (strips []strip) {
	const most = 4
	for len(meters) > 0 {
		count := 1
		for count < min(most, len(meters)) && meters[count].Style == meters[0].Style {
			count++
		}
		strips = slices.Concat(strips, []strip{d.tiles(meters[:count])}, gap(partGap))
		meters = meters[count:]
	}
	return strips
}

func (d *document) tiles(meters []view.Meter) strip {
	width := d.tileWidth(len(meters))
	height := 0.0
	insides := make([][]strip, len(meters))
	for i, m := range meters {
		insides[i] = d.meter(width-2*inset, m, len(meters) == 1)
		height = max(height, heightOf(insides[i])+1.5*inset)
	}
	return strip{height: height, draw: func(x, y float64) {
		for _, inside := range insides {
			d.frame(x, y, width, height, d.accent(), white)
			drawAll(x+inset, y+0.75*inset, inside)
			x += width + tileGap
		}
	}}
}

// meter lays out the inside of one tile. A bar gets a box to write in, and boxes to tick as well if it is alone in its
// row.
func (d *document) meter(width float64, m view.Meter, alone bool) []strip {
	const blankWidth, blankHeight, barLabel = 30.0, 11.5, 22.0
	most := span{strong.sized(11), strconv.Itoa(m.Max)}
	if m.Style != view.Bar && m.Max <= mostBoxes/2 {
		label := []span{d.display(m.Label, 8.5), most, {small, m.Note}}
		side := 4.9
		if m.Style == view.Boxes {
			label = slices.Delete(label, 1, 2)
			side = 5.2
		}
		return slices.Concat(d.paragraph(width, label...), gap(0.4), d.track(width, trackOf(m, side)))
	}
	var boxes []strip
	blank := width - barLabel
	if alone && m.Max <= mostBoxes {
		blank = blankWidth
		boxes = d.track(width-barLabel-blank-2*inset, trackOf(m, 4.9))
	}
	height := max(blankHeight, heightOf(boxes))
	return []strip{{height: height, draw: func(x, y float64) {
		d.writeWithin(x, y+1.6, barLabel-1, d.display(m.Label, 8.5))
		d.writeWithin(x, y+6.1, barLabel-1, span{most.sized(16), most.text})
		d.writeWithin(x, y+10.4, barLabel-1, span{strong, m.Note})
		d.blank(x+barLabel, y, blank, height, strconv.Itoa(m.Value))
		drawAll(x+barLabel+blank+2*inset, y+(height-heightOf(boxes))/2+0.3, boxes)
	}}}
}

// trackOf makes a meter's boxes. A meter of boxes, such as wounds, has its value ticked, and any other has what it has
// lost.
func trackOf(m view.Meter, side float64) track {
	if m.Style == view.Boxes {
		return track{boxes: m.Max, ticked: m.Value, side: side}
	}
	return track{boxes: m.Max, ticked: m.Max - m.Value, side: side, countdown: true}
}
