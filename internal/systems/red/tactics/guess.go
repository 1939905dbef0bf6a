package tactics

import (
	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/game"
)

// These tables are only for choosing. What then happens is up to the rules.
const (
	mostDice  = 10
	mostSP    = 25
	mostTimes = 5
	widest    = 20 // margin
)

var (
	// above has the chance that a check's die, with its critical, is over each number from -widest up.
	above = func() (chances [2*widest + 1]float32) {
		for face := 1; face <= 10; face++ {
			for extra := 1; extra <= 10; extra++ {
				for total := -widest; total < face+dice.Critical(face)*extra; total++ {
					chances[total+widest] += 0.01
				}
			}
		}
		return chances
	}()

	// piercing has the mean damage that gets past each SP, by the number of d6. A little is added for injuries and ablation.
	piercing = func() (means [mostDice + 1][mostSP + 1]float32) {
		for count := 1; count <= mostDice; count++ {
			means[count] = past(count, 1)
		}
		return means
	}()

	bursts = func() (means [mostTimes + 1][mostSP + 1]float32) {
		for times := 1; times <= mostTimes; times++ {
			means[times] = past(2, times)
		}
		return means
	}()
)

func past(count, times int) (means [mostSP + 1]float32) {
	chances := []float32{1}
	for range count {
		next := make([]float32, len(chances)+6)
		for sum, p := range chances {
			for face := 1; face <= 6; face++ {
				next[sum+face] += p / 6
			}
		}
		chances = next
	}
	for sp := range means {
		means[sp] = 0.1 * float32(count)
		for sum, p := range chances {
			means[sp] += game.Times(p, float32(max(0, sum*times-sp)))
		}
	}
	return means
}

func beats(margin int) float32 { return above[min(max(-margin, -widest), widest)+widest] }

func burst(margin, most, sp int) (worth float32) {
	for times := 1; times <= min(most, mostTimes); times++ {
		worth += game.Times(beats(margin-times+1), bursts[times][sp]-bursts[times-1][sp])
	}
	return worth
}
