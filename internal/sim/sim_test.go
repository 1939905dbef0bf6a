package sim_test

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/sim"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

func gameOf(tb testing.TB, text string) game.Game {
	tb.Helper()
	e, err := tabletest.Encounter(text)
	must(tb, err)
	system, err := games.All.For(e)
	must(tb, err)
	t, _, err := table.New(tb.Context(), nil, system, "test", "", e)
	must(tb, err)
	return t.Game()
}

func exampleGame(tb testing.TB, name string) game.Game {
	tb.Helper()
	text, err := os.ReadFile("../../examples/" + name + ".yaml") //nolint:gosec // the tests name the files
	must(tb, err)
	return gameOf(tb, string(text))
}

func example(tb testing.TB, name string) game.Arena {
	tb.Helper()
	arena, err := exampleGame(tb, name).Arena()
	must(tb, err)
	return arena
}

func run(tb testing.TB, arena game.Arena, o sim.Options) sim.Report {
	tb.Helper()
	report, err := sim.Run(tb.Context(), arena, o)
	must(tb, err)
	return report
}

type pcg struct{ *rand.Rand }

func (d pcg) Roll(_ game.ID, sides int) (int, bool) { return d.IntN(sides) + 1, true }
func (pcg) Typed() bool                             { return false }

func TestATrialAllocatesNothing(t *testing.T) {
	trial, source, bout := example(t, "standoff").NewTrial(), rand.NewPCG(0, 0), &game.Bout{}
	dice := pcg{rand.New(source)}
	// The average rounds down: many trials a run keep a rare allocation in, and several runs keep the runtime's own out.
	allocations := testing.AllocsPerRun(10, func() {
		for seed := range uint64(500) {
			source.Seed(seed, 0)
			must(t, trial(dice, nil, bout))
		}
	})
	if allocations != 0 {
		t.Errorf("500 trials made %v allocations", allocations)
	}
}

func TestTheSameSeedGivesTheSameReportWithAnyNumberOfWorkers(t *testing.T) {
	for _, name := range []string{"warehouse", "barrow"} {
		arena := example(t, name)
		alone := run(t, arena, sim.Options{Trials: 300, Seed: 7, Workers: 1})
		if diff := cmp.Diff(alone, run(t, arena, sim.Options{Trials: 300, Seed: 7, Workers: 4})); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		if other := run(t, arena, sim.Options{Trials: 300, Seed: 8}); other.Attacks == alone.Attacks {
			t.Errorf("%s: another seed made the same %d attacks", name, other.Attacks)
		}
	}
}
