package cli

import (
	"testing"

	"github.com/referee-rpg/referee/internal/sim"
)

func TestWhatIsSpentNeverRoundsToNothing(t *testing.T) {
	for want, figures := range map[string][2]float64{"HP 12.3 ±0.2": {12.3, 0.21}, "HP 12.3": {12.3, 0.04}, "HP <0.1": {0.02, 0.01}} {
		mean, margin := figures[0], figures[1]
		if got := spending(sim.Spent{Resource: "HP", Mean: mean, Interval: sim.Interval{mean - margin, mean + margin}}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
