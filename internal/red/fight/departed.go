package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// inPlay yields the combatants that have not departed. Only those may be changed.
func (f *Fight) inPlay(yield func(*Combatant) bool) {
	for _, c := range f.Combatants {
		if !c.Departed() && !yield(c) {
			return
		}
	}
}

// Recall brings someone who has departed back among the hidden, with nothing left of any earlier fight.
func (f *Fight) Recall(who game.ID) *stage.Figure {
	figure := stage.Recall(&f.Stage, f.Combatants, who, (*Combatant).copyFrom)
	if c := f.Who(who); !slices.Contains(f.Order, who) {
		c.Exerted = false
		f.standDown(c)
	}
	return figure
}
