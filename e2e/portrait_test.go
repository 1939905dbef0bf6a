package e2e

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// stripes returns a wide picture of three squares: red, green and blue.
func stripes(t testing.TB) string {
	t.Helper()
	const side = 300
	colours := []color.RGBA{{220, 40, 40, 255}, {40, 220, 40, 255}, {40, 40, 220, 255}}
	picture := image.NewRGBA(image.Rect(0, 0, 3*side, side))
	for i := range 3 * side * side {
		picture.Set(i/side, i%side, colours[i/side/side])
	}
	var data bytes.Buffer
	path := filepath.Join(t.TempDir(), "stripes.png")
	if err := errors.Join(png.Encode(&data, picture), os.WriteFile(path, data.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// seePortrait waits for a portrait inside something to be 256 pixels wide, and mostly of a colour in its middle.
func (p *page) seePortrait(selector, colour string) {
	p.t.Helper()
	p.await("a portrait", `
		const picture = document.querySelector(args[0] + ' .face img');
		if (picture?.naturalWidth !== 256) return;
		const pen = new OffscreenCanvas(256, 256).getContext('2d');
		pen.drawImage(picture, 0, 0);
		const strongest = pen.getImageData(128, 128, 1, 1).data.findIndex((value) => value > 150);
		return ['red', 'green', 'blue'][strongest] === args[1] && 'yes'`, selector, colour)
}

// touchCropper puts fingers on the cropper, and moves each sideways from one distance from its middle to another.
func (p *page) touchCropper(moves ...[2]float64) {
	p.t.Helper()
	top, _ := strconv.ParseFloat(p.await("the cropper", `return String(scope.querySelector('canvas')?.getBoundingClientRect().y ?? '')`), 64)
	fingers := func(end int) (points []*input.TouchPoint) {
		for i, move := range moves {
			points = append(points, &input.TouchPoint{X: 180 + move[end], Y: top + 150, ID: new(float64(i))})
		}
		return points
	}
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: fingers(0)}, {Type: "touchMove", TouchPoints: fingers(1)}, {Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event); err != nil {
			p.t.Fatal(err)
		}
	}
}

func TestPortraitsAreCroppedByTouchAndByKeys(t *testing.T) {
	const own = ".portrait-button"
	picture, s := stripes(t), serve(t, "--demo")
	gm := laptop(t, s.gmLink)
	gm.click("The Gate Between Worlds")
	link := gm.invite()

	player := phone(t, link)
	player.click("Someone new", "Build a character", "Portrait of New character")
	player.upload("portrait_test.go")
	player.see("is not a picture that this browser can read")
	player.upload(picture)
	player.touchCropper([2]float64{-110, 110})
	player.touchCropper([2]float64{-30, -60}, [2]float64{30, 60})
	player.await("a zoom of 2", `return Math.abs(find('input', 'Zoom').value - 2) < 0.1 && 'yes'`)
	player.look("portrait-cropper")
	player.click("Use this portrait", "Finish the rest")
	player.see("Ready to play")
	player.reload()
	player.seePortrait(own, "red")
	player.click("Save")
	player.seeNo("Finish the rest")
	gm.see("has a new portrait.")

	gm.pick("Josie")
	gm.click("Portrait of Josie")
	gm.upload(picture)
	gm.see("Drag the picture into place.")
	gm.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowLeft, 15)))
	gm.tapTwice("Use this portrait")
	gm.seePortrait(own, "blue")
	gm.click("Portrait of Josie", "Remove it")
	gm.see("Josie has no portrait now.")
	gm.command("undo")
	gm.seePortrait(own, "blue")
	gm.command("map 8 6")
	gm.await("portraits on both tokens", `return document.querySelectorAll('.token image').length === 2 && 'yes'`)
	gm.look("portrait-tokens")

	s.kill()
	s.start()
	player.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	player.seePortrait(".entrance", "blue")
	player.look("portrait-lobby")
}
