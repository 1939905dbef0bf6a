package printout

import (
	"math/rand/v2"
	"testing"
)

func TestColumnsPlaceEveryStripOnceInOrderAndOnThePage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for trial := range 30 {
		d, placed := newDocument(Letter), 0
		d.begin("Test", "Test")
		d.y += 240 * random.Float64()
		strips := make([]strip, random.IntN(400))
		for i := range strips {
			height := 1 + 12*random.Float64()
			strips[i] = strip{height: height, tied: random.IntN(30) < trial+1, draw: func(_, y float64) {
				if placed != i || y+height > d.bottom+1e-9 {
					t.Fatalf("trial %d: strip %d is placed after %d others, down to %.1f", trial, i, placed, y+height)
				}
				placed++
			}}
		}
		if d.columns(d.withContinuedHeading("Test", strips)); placed != len(strips) {
			t.Errorf("trial %d: %d of %d strips were placed", trial, placed, len(strips))
		}
	}
}
