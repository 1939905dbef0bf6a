package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/text"
)

// An Opening is an initiative roll that can still be rerolled, since nobody has acted after it yet.
type Opening struct {
	// Die is what the d20 counts as, and Paid what a 20 would refund.
	Die  int    `json:"die"`
	Paid [3]int `json:"paid,omitzero"`
	// Late is set if its roller joined a fight that was under way.
	Late bool `json:"late,omitempty"`
}

// RerollsInitiative reports whether a reroll for a combatant would be of its initiative.
func (f *Fight) RerollsInitiative(c *Combatant) bool {
	return c.Opening.Die > 0 && !f.busy(c.ID) && !f.Revisable(c)
}

// closeOpenings makes everyone's initiative final.
func (f *Fight) closeOpenings() {
	if !f.atTable() {
		return
	}
	for c := range f.InPlay {
		c.Opening = Opening{}
	}
}

func (f *Fight) rerollInitiative(s *Step) {
	c := f.Who(s.Action.Actor)
	face, ok := f.Agenda.Die(c.ID, "initiative", highestFace)
	if !ok {
		return
	}
	if c.Opening.Die == 0 { // while the die was awaited
		f.log.Report(game.Plain, game.Result{Kind: text.InitiativeStands, Actor: c.Ref()})
		f.log.Roll(keeping(c, highestFace, face, face))
		return
	}
	gain := max(0, face-c.Opening.Die)
	c.Initiative += gain
	f.log.Report(game.Plain, game.Result{Kind: text.InitiativeAgain, Actor: c.Ref(), Amount: c.Initiative})
	f.showBest(c, highestFace, c.Opening.Die, face)
	c.Opening.Die += gain
	if face == highestFace {
		f.refund(c, &c.Opening.Paid)
	}
	f.moveUp(c)
}

// moveUp puts a combatant where its initiative now belongs. If that is sooner, the round starts over,
// unless it is a latecomer waiting for its turn.
func (f *Fight) moveUp(c *Combatant) {
	from := slices.Index(f.Order, c.ID)
	to := slices.IndexFunc(f.Order, func(other game.ID) bool { return f.sooner(c.ID, other) < 0 })
	if to < 0 || to > from {
		return
	}
	startsOver := !c.Opening.Late || f.Turn() == c.ID
	f.Order = slices.Delete(f.Order, from, from+1)
	if from < f.Place {
		f.Place--
	}
	f.joinOrder(c.ID)
	f.announceOrder()
	if startsOver {
		f.Phase = firstActions
		f.Place = 0
		f.findTurn()
	}
}
