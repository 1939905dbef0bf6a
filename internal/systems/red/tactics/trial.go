package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// The resources that a trial counts.
const (
	spentHP = iota
	spentLuck
	spentRounds
)

// Resources names them.
var Resources = [3]string{"HP", "LUCK", "Rounds fired"}

// Play starts the fight unless it is on, and plays it until one side is left.
func (t *Tactician) Play(result *contract.TrialResult) error {
	f := t.f
	result.Reset(len(f.Combatants))
	t.result = result
	for i, c := range f.Combatants {
		t.startingCover[i] = c.Behind
	}
	t.tallyResources(+1)
	var err error
	if !f.Fighting() {
		err = f.Start()
	}
	t.placeOpponents()
	t.standing = t.standing[:0]
	for ; err == nil && f.Fighting() && f.Round <= contract.MaxRounds; err = f.Next() {
		result.Rounds = f.Round
		c := f.Who(f.Turn())
		t.attackedWith = ""
		t.turn(c)
		if !t.anyDropped() {
			continue
		}
		if winner, over := t.count(c); over {
			result.Winner = winner
			break
		}
	}
	t.tallyResources(-1)
	return err
}

// tallyResources adds everyone's resources to the tally, or subtracts them. Doing one at the start and one at the end leaves what
// was spent.
func (t *Tactician) tallyResources(sign int) {
	for i, c := range t.f.Combatants {
		fate := &t.result.Fates[i]
		fate.Spent[spentHP] += sign * max(0, c.HP)
		fate.Spent[spentLuck] += sign * c.Luck
		fate.Died = c.Dead
	}
}

// anyDropped reports whether there is reason to count again.
func (t *Tactician) anyDropped() bool {
	for _, c := range t.standing {
		if t.f.Dropped(c) {
			return true
		}
	}
	return len(t.standing) == 0
}

// count notes who has dropped in someone's turn, and returns the side that is left standing if there is no other.
func (t *Tactician) count(actor *fight.Combatant) (winner string, over bool) {
	left := 0
	t.standing = t.standing[:0]
	for _, s := range t.sides {
		stands := false
		for _, c := range s.members {
			switch {
			case !t.f.Dropped(c):
				stands = true
				t.standing = append(t.standing, c)
			case s == t.side(actor):
				t.result.Fates[c.ID-1].Drop(game.Nobody, "")
			default:
				t.result.Fates[c.ID-1].Drop(actor.ID, t.attackedWith)
			}
		}
		if stands {
			winner = s.name
			left++
		}
	}
	return winner, left < 2
}

func (t *Tactician) tally(c *fight.Combatant, w *fight.Carried, autofire bool) {
	t.result.Attacks++
	t.attackedWith = w.Name
	switch fired := &t.result.Fates[c.ID-1].Spent[spentRounds]; {
	case autofire:
		*fired += w.Burst()
	case w.Profile.Ranges != nil:
		*fired++
	}
}
