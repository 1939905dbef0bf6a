package sim

import (
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
)

// These types are a promise to scripts: fields are added, and never changed or taken away.
type (
	// A Report is how a fight tends to go. Shares run from 0 to 1.
	Report struct {
		Trials  int    `json:"trials"`
		Seed    uint64 `json:"seed"`
		Attacks int    `json:"attacks"`
		Rounds  Rounds `json:"rounds"`
		Sides   []Side `json:"sides"`
		Draw    Side   `json:"draw"`
		// Loss is the share of trials in which anyone on the players' side drops.
		Loss         float64     `json:"loss"`
		LossInterval Interval    `json:"loss_interval"`
		Characters   []Character `json:"characters"`
	}
	// An Interval holds the true value with 95% confidence.
	Interval [2]float64
	// Rounds is how long it lasts.
	Rounds struct {
		Mean     float64   `json:"mean"`
		Interval Interval  `json:"interval"`
		Shares   []float64 `json:"shares" doc:"For each length, from one round"`
	}
	// A Side is how often one wins.
	Side struct {
		Name     string   `json:"name"`
		Foe      bool     `json:"foe"`
		Win      float64  `json:"win"`
		Interval Interval `json:"interval"`
		Example  int      `json:"example" doc:"The first trial that ended so, or 0"`
	}
	// A Character is how it goes for one.
	Character struct {
		Name            string   `json:"name"`
		Side            string   `json:"side"`
		Foe             bool     `json:"foe"`
		Tactic          string   `json:"tactic"`
		Dropped         float64  `json:"dropped"`
		DroppedInterval Interval `json:"dropped_interval"`
		Died            float64  `json:"died"`
		DiedInterval    Interval `json:"died_interval"`
		Spent           []Spent  `json:"spent"`
		Unused          []string `json:"unused" doc:"What is on its sheet that no tactic uses"`
	}
	// Spent is the mean of a resource that is gone by the end.
	Spent struct {
		Resource string   `json:"resource"`
		Mean     float64  `json:"mean"`
		Interval Interval `json:"interval"`
	}
)

// z is how many standard errors a 95% interval reaches to either side.
const z = 1.96

// share returns a proportion with its Wilson interval, which stays honest near 0 and 1.
func share(count, trials int) (float64, Interval) {
	n := float64(trials)
	p := float64(count) / n
	centre, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return p, Interval{min(p, max(0, (centre-half)/(1+z*z/n))), max(p, min(1, (centre+half)/(1+z*z/n)))}
}

func mean(sum, squares, trials int) (float64, Interval) {
	n := float64(trials)
	m := float64(sum) / n
	half := z * math.Sqrt(max(0, float64(squares)/n-m*m)/max(1, n-1))
	return m, Interval{m - half, m + half}
}

func (t *tally) report(arena contract.Arena, seed uint64) Report {
	r := Report{Trials: t.trials, Seed: seed, Attacks: t.attacks, Rounds: t.lengths()}
	r.Loss, r.LossInterval = share(t.losses, t.trials)
	for i, name := range t.sides {
		side := Side{Name: name, Example: t.examples[i]}
		side.Win, side.Interval = share(t.wins[i], t.trials)
		side.Foe = slices.ContainsFunc(arena.Fighters, func(f contract.Fighter) bool { return f.Side == name && f.Foe })
		if name == "" {
			r.Draw = side
		} else {
			r.Sides = append(r.Sides, side)
		}
	}
	for i, f := range arena.Fighters {
		if f.Name == "" {
			continue
		}
		c := Character{Name: f.Name, Side: f.Side, Foe: f.Foe, Tactic: f.Tactic, Unused: game.List(f.Unused), Spent: []Spent{}}
		fate := t.fates[i]
		c.Dropped, c.DroppedInterval = share(fate.dropped, t.trials)
		c.Died, c.DiedInterval = share(fate.died, t.trials)
		for k, resource := range arena.Resources {
			spent := Spent{Resource: resource}
			spent.Mean, spent.Interval = mean(fate.spent[k], fate.squares[k], t.trials)
			if fate.squares[k] > 0 {
				c.Spent = append(c.Spent, spent)
			}
		}
		r.Characters = append(r.Characters, c)
	}
	return r
}

func (t *tally) lengths() (r Rounds) {
	sum, squares, longest := 0, 0, 0
	for rounds, count := range t.rounds {
		sum += rounds * count
		squares += rounds * rounds * count
		if count > 0 {
			longest = rounds
		}
	}
	r.Mean, r.Interval = mean(sum, squares, t.trials)
	for _, count := range t.rounds[1 : longest+1] {
		r.Shares = append(r.Shares, float64(count)/float64(t.trials))
	}
	return r
}
