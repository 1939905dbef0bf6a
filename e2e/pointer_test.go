package e2e

import (
	"fmt"
	"strconv"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// square returns where on the screen the middle of a square of the map is.
func (p *page) square(x, y int) (left, top float64) {
	p.t.Helper()
	place := p.await("the map", `
		const at = new DOMPoint(+args[0] + 0.5, +args[1] + 0.5).matrixTransform(scope.querySelector('.map').getScreenCTM());
		return at.x + ' ' + at.y;`, strconv.Itoa(x), strconv.Itoa(y))
	if _, err := fmt.Sscan(place, &left, &top); err != nil {
		p.t.Fatal(err)
	}
	return left, top
}

func (p *page) tapSquare(x, y int) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.square(x, y)))
}

// drag takes the mouse from one square to another, with its button held.
func (p *page) drag(x, y, toX, toY int) {
	p.t.Helper()
	left, top := p.square(x, y)
	right, bottom := p.square(toX, toY)
	for _, event := range []input.DispatchMouseEventParams{
		{Type: "mousePressed", X: left, Y: top, Button: "left", ClickCount: 1},
		{Type: "mouseMoved", X: right, Y: bottom, Button: "left"},
		{Type: "mouseReleased", X: right, Y: bottom, Button: "left", ClickCount: 1},
	} {
		if _, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, event); err != nil {
			p.t.Fatal(err)
		}
	}
}

// pinch spreads two fingers over a square.
func (p *page) pinch(x, y int) {
	p.t.Helper()
	left, top := p.square(x, y)
	fingers := func(apart float64) []*input.TouchPoint {
		return []*input.TouchPoint{{X: left - apart, Y: top, ID: new(1.0)}, {X: left + apart, Y: top, ID: new(2.0)}}
	}
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: fingers(20)}, {Type: "touchMove", TouchPoints: fingers(60)}, {Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event); err != nil {
			p.t.Fatal(err)
		}
	}
}
