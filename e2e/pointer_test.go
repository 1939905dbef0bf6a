package e2e

import (
	"fmt"
	"strconv"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// square returns where on the screen the middle of a square of the map is, once the camera is still.
func (p *page) square(x, y int) (left, top float64) {
	p.t.Helper()
	place := p.await("the map", `
		const map = scope.querySelector('.map'), before = map.stillAt;
		map.stillAt = map.getAttribute('viewBox');
		const fitted = Math.abs(map.viewBox.baseVal.width / map.viewBox.baseVal.height - map.clientWidth / map.clientHeight) < 0.01;
		if (!fitted || before !== map.stillAt) return;
		const at = new DOMPoint(+args[0] + 0.5, +args[1] + 0.5).matrixTransform(map.getScreenCTM());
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

// tap presses the first control that a selector finds, as a finger would. It never scrolls, so the control must be in sight.
func (p *page) tap(selector string) {
	p.t.Helper()
	time.Sleep(lookingTime)
	p.taps++
	p.do(chromedp.MouseClickXY(p.inSight(selector)))
}

// lookingTime is how long a person takes between two taps, at the least. A quicker one is taken for a slip.
const lookingTime = 650 * time.Millisecond

// inSight returns the middle of an element, once nothing covers that.
func (p *page) inSight(selector string) (left, top float64) {
	p.t.Helper()
	place := p.await("a clear view of", `
		const e = scope.querySelector(args[0]), box = e?.getBoundingClientRect();
		if (!e || e.disabled) return;
		const x = box.x + box.width / 2, y = box.y + box.height / 2;
		return e.contains(document.elementFromPoint(x, y)) && x + ' ' + y;`, selector)
	if _, err := fmt.Sscan(place, &left, &top); err != nil {
		p.t.Fatal(err)
	}
	return left, top
}

// drag takes the mouse from one square to another, with its button held.
func (p *page) drag(x, y, toX, toY int) {
	p.t.Helper()
	left, top := p.square(x, y)
	right, bottom := p.square(toX, toY)
	p.dragBetween(left, top, right, bottom)
}

// dragOnto drags one element to the middle of another.
func (p *page) dragOnto(from, to string) {
	p.t.Helper()
	time.Sleep(lookingTime)
	left, top := p.inSight(from)
	right, bottom := p.inSight(to)
	p.dragBetween(left, top, right, bottom)
}

func (p *page) dragBetween(left, top, right, bottom float64) {
	p.t.Helper()
	for _, event := range []input.DispatchMouseEventParams{
		{Type: "mousePressed", X: left, Y: top, Button: "left", ClickCount: 1},
		{Type: "mouseMoved", X: right, Y: bottom, Button: "left", Buttons: 1},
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

// mouse presses or releases the left button. The page takes the time that it is given, however late the event comes.
func (p *page) mouse(action input.DispatchMouseEventType, left, top float64, at time.Time) {
	p.t.Helper()
	event := input.DispatchMouseEventParams{Type: action, X: left, Y: top, Button: "left", ClickCount: 1, Timestamp: input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000)}
	if _, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, event); err != nil {
		p.t.Fatal(err)
	}
}

// doubleClick clicks twice where a control is, with time between the clicks for the first to put something else there.
func (p *page) doubleClick(selector, label string, between func()) {
	p.t.Helper()
	left, top := p.middleOf(selector, label)
	first := time.Now()
	p.mouse("mousePressed", left, top, first)
	p.mouse("mouseReleased", left, top, first)
	between()
	second := first.Add(200 * time.Millisecond)
	p.mouse("mousePressed", left, top, second)
	p.mouse("mouseReleased", left, top, second)
}

func (p *page) middleOf(selector, label string) (left, top float64) {
	p.t.Helper()
	place := p.await("a control", `
		const box = find(args[0], args[1])?.getBoundingClientRect();
		return box && (box.x + box.width / 2) + ' ' + (box.y + box.height / 2);`, selector, label)
	if _, err := fmt.Sscan(place, &left, &top); err != nil {
		p.t.Fatal(err)
	}
	return left, top
}
