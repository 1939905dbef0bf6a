package tactics

import (
	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/game"
)

// These tables are only for choosing. What then happens is up to the rules.
const (
	mostDice     = 10
	mostSP       = 25
	mostTimes    = 5
	widestMargin = 20
)

var (
	// chanceOver has the chance that a check's die, with its critical, is over each number from -widestMargin up.
	chanceOver = func() (chances [2*widestMargin + 1]float32) {
		for face := 1; face <= 10; face++ {
			for extra := 1; extra <= 10; extra++ {
				for total := -widestMargin; total < face+dice.Critical(face)*extra; total++ {
					chances[total+widestMargin] += 0.01
				}
			}
		}
		return chances
	}()

	// meanDamage has the mean damage that gets past each SP, by the number of d6. A little is added for injuries and ablation.
	meanDamage = func() (means [mostDice + 1][mostSP + 1]float32) {
		for count := 1; count <= mostDice; count++ {
			means[count] = damagePastSP(count, 1)
		}
		return means
	}()

	// meanBurst is the same for the 2d6 of autofire, by its multiplier.
	meanBurst = func() (means [mostTimes + 1][mostSP + 1]float32) {
		for times := 1; times <= mostTimes; times++ {
			means[times] = damagePastSP(2, times)
		}
		return means
	}()
)

func damagePastSP(count, times int) (means [mostSP + 1]float32) {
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

// hitChance takes how far the base of a check is ahead of its DV.
func hitChance(margin int) float32 {
	return chanceOver[min(max(-margin, -widestMargin), widestMargin)+widestMargin]
}

// burstDamage is the mean for autofire, whose multiplier is the margin of the hit, up to a most.
func burstDamage(margin, most, sp int) (worth float32) {
	for times := 1; times <= min(most, mostTimes); times++ {
		worth += game.Times(hitChance(margin-times+1), meanBurst[times][sp]-meanBurst[times-1][sp])
	}
	return worth
}
