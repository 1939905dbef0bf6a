package sim_test

import (
	"math/rand/v2"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/sim"
)

func BenchmarkStandoff(b *testing.B) {
	b.Run("rules", func(b *testing.B) { measure(b, example(b, "standoff"), 1) })
	b.Run("rules on two cores", func(b *testing.B) { measure(b, example(b, "standoff"), 2) })
	b.Run("baseline", func(b *testing.B) {
		source := rand.NewPCG(0, 0)
		dice, attacks, seed := rand.New(source), 0, uint64(0)
		for b.Loop() {
			seed++
			source.Seed(seed, 0)
			attacks += bareGunfight(dice)
		}
		b.ReportMetric(float64(attacks)/b.Elapsed().Seconds(), "attacks/s")
	})
}

func BenchmarkFourAgainstEight(b *testing.B) {
	for _, name := range []string{"warehouse", "barrow"} {
		b.Run(name, func(b *testing.B) { measure(b, example(b, name), 1) })
		b.Run(name+" on two cores", func(b *testing.B) { measure(b, example(b, name), 2) })
	}
}

// measure times runs of 10,000 trials.
func measure(b *testing.B, arena contract.Arena, workers int) {
	b.ReportAllocs()
	attacks := 0
	for b.Loop() {
		attacks += run(b, arena, sim.Options{Trials: 10_000, Seed: 1, Workers: workers}).Attacks
	}
	b.ReportMetric(float64(attacks)/b.Elapsed().Seconds(), "attacks/s")
}

// bareGunfight is the same guns, armor and dice with no map, effects, turns or tactics.
func bareGunfight(dice *rand.Rand) (attacks int) {
	var gunners [8]struct{ hp, sp, loaded int }
	for i := range gunners {
		gunners[i].hp, gunners[i].sp, gunners[i].loaded = 40, 11, 8
	}
	fallen := [2]int{}
	for turn := 0; fallen[0] < 4 && fallen[1] < 4; turn = (turn + 1) % 8 {
		shooter, side := &gunners[turn], 1-turn%2
		if shooter.loaded == 0 {
			shooter.loaded = 8
			continue
		}
		for shot := 0; shot < 2 && shooter.hp > 0 && fallen[side] < 4; shot++ {
			attacks, shooter.loaded = attacks+1, shooter.loaded-1
			roll := dice.IntN(10) + 1
			switch roll {
			case 10:
				roll += dice.IntN(10) + 1
			case 1:
				roll -= dice.IntN(10) + 1
			}
			if shooter.hp <= 20 {
				roll -= 2
			}
			if 14+roll <= 15 {
				continue
			}
			target, damage, sixes := &gunners[2*fallen[side]+side], 0, 0
			for range 3 {
				face := dice.IntN(6) + 1
				damage, sixes = damage+face, sixes+face/6
			}
			if damage > target.sp {
				target.hp, target.sp = target.hp-damage+target.sp, max(0, target.sp-1)
			}
			if target.hp -= 5 * (sixes / 2); target.hp < 1 {
				fallen[side]++
			}
		}
	}
	return attacks
}
