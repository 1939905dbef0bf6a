// Package tactics plays combatants that nobody else is playing, through the same fight as the table.
package tactics

import (
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// maxRounds ends a stalemate.
const maxRounds = 200

// A Result is how a fight went.
type Result struct {
	// Winner is the side left standing, or "" for a draw.
	Winner  string
	Rounds  int
	Attacks int
}

// Play starts a fight and plays it until one side is left. Its dice must never ask for a person.
// Everyone holds their ground, except the passive, who only defend.
func Play(f *fight.Fight) (result Result, err error) {
	for err = f.Start(); err == nil && f.Fighting() && f.Round <= maxRounds; err = f.Next() {
		result.Rounds = f.Round
		if c := f.Who(f.Turn()); c.Tactic != encounter.Passive && !f.Dropped(c) {
			result.Attacks += hold(f, c)
		}
		if side, decided := standing(f); decided {
			result.Winner = side
			break
		}
	}
	return result, err
}

// hold attacks the nearest opponent with the first weapon, reloads when that is empty, and never moves.
func hold(f *fight.Fight, c *fight.Combatant) (attacks int) {
	w := &c.Weapons[0]
	if c.Turn.Acted || w.Dropped { // a refusal would say the same, but has to be put into words
		return 0
	}
	if w.Profile.Capacity > 0 && w.Left() == 0 {
		_ = f.Do(fight.Action{Verb: fight.Reload, Actor: c.ID, Weapon: w.Name}) // with no spare rounds, it can only wait
		return 0
	}
	for (!c.Turn.Acted || c.Turn.SecondAttack) && (w.Profile.Capacity == 0 || w.Left() > 0) {
		target := nearest(f, c)
		if target == nil || f.Do(fight.Action{Verb: fight.Attack, Actor: c.ID, Target: target.ID, Weapon: w.Name}) != nil {
			break
		}
		attacks++
	}
	return attacks
}

func nearest(f *fight.Fight, c *fight.Combatant) (target *fight.Combatant) {
	for _, other := range f.Combatants {
		if other.Side != c.Side && !f.Dropped(other) && (target == nil || f.Distance(&c.Figure, &other.Figure) < f.Distance(&c.Figure, &target.Figure)) {
			target = other
		}
	}
	return target
}

func standing(f *fight.Fight) (side string, decided bool) {
	for _, c := range f.Combatants {
		if f.Dropped(c) {
			continue
		}
		if side != "" && c.Side != side {
			return "", false
		}
		side = c.Side
	}
	return side, true
}
