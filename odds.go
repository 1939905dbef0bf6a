package referee

import (
	"context"
	"runtime"

	"github.com/referee-rpg/referee/internal/sim"
	"github.com/referee-rpg/referee/internal/table"
)

// Odds are exact. Each is nil where it does not apply, or depends on what the seat may not know.
type Odds struct {
	// Chance is that of success, from 0 to 1.
	Chance *float64
	// AttacksToDrop is the mean number of such attacks until the target drops. It is nil if they never would.
	AttacksToDrop *float64
}

// Odds weighs a check, a task or an attack, without doing it.
func (s *Seat) Odds(line string) (Odds, error) {
	outcome, err := s.table.Odds(table.Request{Seat: s.id, Line: line})
	if err != nil {
		return Odds{}, public(err)
	}
	return Odds{outcome.Chance, outcome.AttacksToDrop}, nil
}

// A Forecast is how a fight tends to go. Its shares run from 0 to 1.
type Forecast struct {
	// Difficulty is "easy", "fair", "hard" or "deadly", for the players' side.
	Difficulty string
	// Wins goes by the name of each side. What they leave of 1 is draws.
	Wins map[string]float64
	// Rounds is the mean length.
	Rounds float64
	Fates  []Fate
}

// A Fate is how often one character drops, and dies.
type Fate struct {
	Name          string
	Dropped, Died float64
}

// Simulate fights out copies of the table as it stands, which does not change. The same seed gives the same
// forecast, within one version of Referee.
func (t *Table) Simulate(ctx context.Context, trials int, seed uint64) (Forecast, error) {
	answer, err := sim.Study(ctx, t.table.Game(), sim.Question{Trials: trials, Seed: seed}, sim.Options{Workers: runtime.GOMAXPROCS(0)})
	if err != nil {
		return Forecast{}, public(err)
	}
	report := answer.Findings[0].Report
	forecast := Forecast{
		Difficulty: string(report.Difficulty()), Wins: map[string]float64{}, Rounds: report.Rounds.Mean,
		Fates: each(report.Characters, func(c sim.Character) Fate { return Fate{c.Name, c.Dropped, c.Died} }),
	}
	for _, side := range report.Sides {
		forecast.Wins[side.Name] = side.Win
	}
	return forecast, nil
}
