package e2e

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// BenchmarkDrag moves the mouse over a map of 50 tokens with the processor slowed four times, and reports the time
// between frames. Its baseline makes the same moves with no token held.
func BenchmarkDrag(b *testing.B) {
	gm := laptop(b, serve(b, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	gm.command("map 32 24", "foe Gunhand combat 9 hp 20", "copy Gunhand count 20", "copy Gunhand count 20", "copy Gunhand count 2")
	gm.await("fifty tokens", `return document.querySelectorAll('.token').length === 50 && 'yes'`)
	if _, err := chromedp.Call(gm.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}); err != nil {
		b.Fatal(err)
	}
	left, top := gm.square(3, 5)
	for _, name := range []string{"baseline", "drag"} {
		b.Run(name, func(b *testing.B) {
			move := input.DispatchMouseEventParams{Type: "mouseMoved"}
			if name == "drag" {
				gm.mouse("mousePressed", left, top, time.Now())
				move.Button = "left"
				move.Buttons = 1
			}
			gm.await("the frames to be timed", `const times = window.frameTimes = [];
				const note = (time) => { times.push(time); if (times === frameTimes) requestAnimationFrame(note); };
				requestAnimationFrame(note);
				return 'yes'`)
			for step := 0.0; b.Loop(); step++ {
				move.X = left + 300*(1-math.Cos(step/20))
				move.Y = top + 200*(1-math.Cos(step/15))
				if _, err := chromedp.Call(gm.ctx, input.DispatchMouseEvent, move); err != nil {
					b.Fatal(err)
				}
			}
			gaps, err := chromedp.Run(gm.ctx, chromedp.Evaluate[[]float64](`frameTimes.slice(1).map((time, i) => time - frameTimes[i])`))
			held := gm.await("what is held", `return String(!!document.querySelector('.dragged'))`)
			if err != nil || held != fmt.Sprint(name == "drag") {
				b.Fatalf("a token is held: %s; %v", held, err)
			}
			slices.Sort(gaps)
			b.ReportMetric(gaps[len(gaps)/2], "p50-frame-ms")
			b.ReportMetric(gaps[len(gaps)*99/100], "p99-frame-ms")
		})
	}
}
