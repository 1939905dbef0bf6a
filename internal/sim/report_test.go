package sim_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/sim"
)

// scripted is an arena in which the crew wins the first trials in one round, and loses the rest in three.
func scripted(wins int) contract.Arena {
	return contract.Arena{
		Fighters: []contract.Fighter{{Name: "Ann", Side: "crew"}, {Name: "Bob", Side: "gang", Foe: true}},
		NewTrial: func() contract.Trial {
			played := 0
			return func(_ game.Dice, _ *game.Log, result *contract.TrialResult) error {
				result.Reset(2)
				if played++; played <= wins {
					result.Winner, result.Rounds = "crew", 1
				} else {
					result.Winner, result.Rounds, result.Fates[0].Dropped = "gang", 3, true
				}
				return nil
			}
		},
	}
}

var toFourPlaces = cmpopts.EquateApprox(0, 0.00005)

func TestSharesHaveWilsonIntervals(t *testing.T) {
	for _, c := range []struct {
		wins, trials int
		want         sim.Interval
	}{
		{50, 100, sim.Interval{0.4038, 0.5962}},
		{81, 263, sim.Interval{0.2553, 0.3662}},
		{1, 29, sim.Interval{0.0061, 0.1718}},
		{0, 20, sim.Interval{0, 0.1611}},
		{20, 20, sim.Interval{0.8389, 1}},
	} {
		got := run(t, scripted(c.wins), sim.Options{Trials: c.trials}).Sides[0].Interval
		if !cmp.Equal(c.want, got, toFourPlaces) {
			t.Errorf("%d of %d gave %v, want %v", c.wins, c.trials, got, c.want)
		}
	}
}

func TestAMeanHasItsStandardError(t *testing.T) {
	want := sim.Rounds{Mean: 2, Interval: sim.Interval{1.8030, 2.1970}, Shares: []float64{0.5, 0, 0.5}} // 1.96 / √99 either way
	if diff := cmp.Diff(want, run(t, scripted(50), sim.Options{Trials: 100}).Rounds, toFourPlaces); diff != "" {
		t.Error(diff)
	}
}

func TestDifficultyFollowsWinsAndLosses(t *testing.T) {
	for wins, want := range map[int]sim.Difficulty{91: sim.Easy, 90: sim.Fair, 51: sim.Fair, 50: sim.Hard, 49: sim.Deadly} {
		if got := run(t, scripted(wins), sim.Options{Trials: 100}).Difficulty(); got != want {
			t.Errorf("%d wins in 100 are %s, want %s", wins, got, want)
		}
	}
}
