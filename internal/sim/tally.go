package sim

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
)

// A tally holds only whole numbers, so that it adds up the same however the trials were shared out.
type tally struct {
	trials, attacks, losses int
	sides                   []string
	// wins and examples go by side, and end with the draws.
	wins, examples []int
	rounds         [contract.MaxRounds + 1]int
	fates          []outcomes
}

type outcomes struct {
	dropped, died  int
	spent, squares [3]int
}

func newTally(arena contract.Arena) *tally {
	t := &tally{fates: make([]outcomes, len(arena.Fighters))}
	for _, f := range arena.Fighters {
		if f.Name != "" && !slices.Contains(t.sides, f.Side) {
			t.sides = append(t.sides, f.Side)
		}
	}
	t.sides = append(t.sides, "")
	t.wins, t.examples = make([]int, len(t.sides)), make([]int, len(t.sides))
	return t
}

func (t *tally) add(arena contract.Arena, n int, result *contract.TrialResult) {
	side := slices.Index(t.sides, result.Winner)
	t.trials++
	t.attacks += result.Attacks
	t.wins[side]++
	t.rounds[result.Rounds]++
	t.examples[side] = earliest(t.examples[side], n)
	lost := 0
	for i := range result.Fates {
		fate, sum := &result.Fates[i], &t.fates[i]
		if fate.Dropped {
			sum.dropped++
			if arena.Fighters[i].Name != "" && !arena.Fighters[i].Foe {
				lost = 1
			}
		}
		if fate.Died {
			sum.died++
		}
		for r, spent := range fate.Spent {
			sum.spent[r] += spent
			sum.squares[r] += spent * spent
		}
	}
	t.losses += lost
}

// earliest returns the lower of two trial numbers, where 0 means none.
func earliest(a, b int) int { return min(cmp.Or(a, b), cmp.Or(b, a)) }

func (t *tally) merge(other *tally) {
	t.trials += other.trials
	t.attacks += other.attacks
	t.losses += other.losses
	for i := range t.wins {
		t.wins[i] += other.wins[i]
		t.examples[i] = earliest(t.examples[i], other.examples[i])
	}
	for i := range t.rounds {
		t.rounds[i] += other.rounds[i]
	}
	for i := range t.fates {
		sum, more := &t.fates[i], &other.fates[i]
		sum.dropped += more.dropped
		sum.died += more.died
		for r := range sum.spent {
			sum.spent[r] += more.spent[r]
			sum.squares[r] += more.squares[r]
		}
	}
}
