package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// In a fight the GM always has the same three buttons, so that none ever takes another's place under a finger.
var (
	startOrder = order{
		ID: "start", Label: "Start fight", Tab: TurnTab,
		When:  func(d *draft) bool { return d.By.GM && !d.Fighting() },
		Ready: func(d *draft) error { return d.Host.CanStart() },
		Do:    func(d *draft) error { return d.Host.Start() },
	}
	nextOrder = order{
		ID: "next", Tab: TurnTab, Offer: (*draft).offerNext,
		Ready: func(d *draft) error { return cmp.Or(d.CheckFighting(), d.Host.CanPassTurn()) },
		Do:    func(d *draft) error { return d.Host.Next() },
	}
	endOrder = order{
		ID: "end", Label: "End fight", Hint: "The turn order is dropped.", Tab: TurnTab, When: (*draft).runsFight, Weighty: true,
		Ready: func(d *draft) error { return d.Host.CanEnd() },
		Do:    func(d *draft) error { return d.Host.End() },
	}
)

func (d *draft) runsFight() bool { return d.By.GM && d.Fighting() }

func (d *draft) offerNext(m *menu) {
	if d.runsFight() {
		m.Add("Next turn")
	} else if d.Fighting() && d.By.Controls(d.Turn()) {
		m.Add("End my turn")
	}
}

// Turns is the rule that refusals about turns name.
const Turns = "Initiative"

// CheckStart refuses a fight that cannot start, given who is able to take part.
func (s *Stage) CheckStart(able func(game.ID) bool) error {
	switch {
	case s.Fighting():
		return game.Refuse(Turns, "a fight is already on; use \"end\" first")
	case !slices.ContainsFunc(s.Figures, func(f *Figure) bool { return !f.Gone && able(f.ID) }):
		return game.Refuse(Turns, "nobody here is able to fight; add characters first")
	}
	return nil
}

// CheckFighting refuses what only makes sense during a fight.
func (s *Stage) CheckFighting() error {
	if !s.Fighting() {
		return game.Refuse(Turns, "no fight is on; use \"start\" first")
	}
	return nil
}

// CheckTurn refuses a figure that acts out of turn.
func (s *Stage) CheckTurn(f *Figure) error {
	switch {
	case !s.Fighting() || s.Turn() == f.ID:
		return nil
	case !slices.Contains(s.Order, f.ID):
		return game.Refuse(Turns, "%s is not in the turn order; use \"join\" to roll initiative", f.Name)
	}
	return s.Forbid(Turns, "it is %s's turn, not %s's; wait for \"next\"", s.NameOf(s.Turn()), f.Name)
}

// CheckJoin refuses a figure that cannot come late to a fight.
func (s *Stage) CheckJoin(f *Figure) error {
	if slices.Contains(s.Order, f.ID) {
		return game.Refuse(Turns, "%s is already in the turn order", f.Name)
	}
	return s.CheckFighting()
}
