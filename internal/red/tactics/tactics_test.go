package tactics_test

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/red/tactics"
	"github.com/referee-rpg/referee/internal/tabletest"
)

type pcg struct{ *rand.Rand }

func (d pcg) Roll(_ game.ID, sides int) (int, bool) { return d.IntN(sides) + 1, true }
func (pcg) Typed() bool                             { return false }

// standoff returns a function that plays the four-against-four gunfight from the start, with a seed.
func standoff(tb testing.TB) func(seed uint64) tactics.Result {
	tb.Helper()
	must := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	text, err := os.ReadFile("../../../examples/standoff.yaml")
	must(err)
	e, err := tabletest.Encounter(string(text))
	must(err)
	start, err := red.System{}.Open(red.System{}.Packs(), nil)
	must(err)
	_, err = start.Add(game.Command{By: game.Viewer{GM: true}}, e)
	must(err)

	source, trial := rand.NewPCG(0, 0), &fight.Fight{}
	dice := pcg{rand.New(source)}
	return func(seed uint64) tactics.Result {
		source.Seed(seed, 0)
		trial.CopyFrom(&start.(*red.Game).Fight)
		trial.Attend(dice, 1, nil)
		result, err := tactics.Play(trial)
		must(err)
		return result
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	play := standoff(t)
	// The average rounds down: many fights a run keep a rare allocation in, and several runs keep the runtime's own out.
	allocations := testing.AllocsPerRun(10, func() {
		for seed := range uint64(500) {
			play(seed)
		}
	})
	if allocations != 0 {
		t.Errorf("500 fights made %v allocations", allocations)
	}
}

func TestEqualSidesWinAboutEquallyOften(t *testing.T) {
	play, wins := standoff(t), map[string]int{}
	for seed := range uint64(2000) {
		wins[play(seed).Winner]++
	}
	if wins["west"] < 900 || wins["east"] < 900 {
		t.Errorf("of 2000 fights: %v", wins)
	}
}

func TestAResetFightPlaysTheSameOnTheSameDice(t *testing.T) {
	play := standoff(t)
	first, other, again := play(1), play(2), play(1)
	if first != again || first == other {
		t.Errorf("seeds 1, 2 and 1 gave %+v, %+v and %+v", first, other, again)
	}
}

func BenchmarkStandoff(b *testing.B) {
	b.Run("rules", func(b *testing.B) {
		play := standoff(b)
		measure(b, func(seed uint64) int { return play(seed).Attacks })
	})
	b.Run("baseline", func(b *testing.B) {
		source := rand.NewPCG(0, 0)
		dice := rand.New(source)
		measure(b, func(seed uint64) int {
			source.Seed(seed, 0)
			return bareGunfight(dice)
		})
	})
}

func measure(b *testing.B, fight func(seed uint64) (attacks int)) {
	b.ReportAllocs()
	attacks, seed := 0, uint64(0)
	for b.Loop() {
		seed++
		attacks += fight(seed)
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
