package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/stage"
)

func (f *Fight) targetSquare(a *Action) grid.Square {
	switch {
	case a.Cover != 0:
		return f.CoverBy(a.Cover).At
	case a.Target != game.Nobody:
		return f.Who(a.Target).At
	}
	return a.Course.To
}

func (f *Fight) targetRef(a *Action) game.Ref {
	switch {
	case a.Cover != 0:
		return game.Ref{Name: f.CoverBy(a.Cover).Name}
	case a.Target != game.Nobody:
		return f.RefOf(a.Target)
	}
	return game.Ref{Name: "square " + a.Course.To.String()}
}

func (f *Fight) targetName(a *Action) string { return f.targetRef(a).Name }

// rangeTo returns the metres to an action's target. Without a map, cover is as far away as whoever is behind it.
func (f *Fight) rangeTo(c *Combatant, a *Action) int {
	if f.Mapped() {
		return c.At.To(f.targetSquare(a)) * grid.Metres
	}
	for other := range f.InPlay {
		if other.ID == a.Target || a.Cover != 0 && other.Behind == a.Cover && !other.Gone {
			return f.Distance(&c.Figure, &other.Figure)
		}
	}
	return max(f.Apart, stage.Reach)
}

// canReach refuses a target that is too far away, or behind cover.
func (f *Fight) canReach(c *Combatant, a *Action, reach int) error {
	if metres := f.rangeTo(c, a); metres > reach {
		return f.Forbid("Reach", "%s is %d m away; move within %d m first", f.targetName(a), metres, reach)
	}
	return f.canSee(c, a)
}

// canTouch asks for reach only during a fight. At other times people simply walk over.
func (f *Fight) canTouch(c *Combatant, a *Action) error {
	if !f.Fighting() {
		return nil
	}
	return f.canReach(c, a, stage.Reach)
}
