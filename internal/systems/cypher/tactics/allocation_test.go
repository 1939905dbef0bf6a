package tactics_test

import (
	"math/rand/v2"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
)

func TestATrialHardlyAllocates(t *testing.T) {
	arena, err := barrow(t).Game().Arena()
	must(t, err)
	play, d, result := arena.NewTrial(), &tape{Rand: rand.New(rand.NewPCG(1, 1))}, &contract.TrialResult{}
	// The rules make a list of powers for each use of an ability.
	if allocations := testing.AllocsPerRun(300, func() { d.faces = d.faces[:0]; must(t, play(d, nil, result)) }); allocations > 8 {
		t.Errorf("a trial allocates %v times", allocations)
	}
}
