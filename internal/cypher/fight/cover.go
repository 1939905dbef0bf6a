package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
)

// Screened reports whether a shot passes through painted cover, other than what its shooter is leaning on.
func (f *Fight) Screened(from, to grid.Square) bool {
	return slices.ContainsFunc(f.Screens, func(at grid.Square) bool { return at == to || at.To(from) > 1 && grid.Blocks(at, from, to) })
}

// coverSteps returns the steps by which painted cover hinders a ranged attack, or eases the defense against one.
func (f *Fight) coverSteps(c *Combatant, a *Action, s effect.Situation) int {
	if len(f.Screens) == 0 || a.Target == game.Nobody || s.Tags&(content.Ranged|content.AgainstRanged) == 0 || slices.Contains(a.Given, content.Cover) {
		return 0
	}
	switch other := f.Who(a.Target); {
	case a.defends() && f.Screened(other.At, c.At):
		return -f.Catalog.Modifiers.Must(content.Cover).Steps
	case !a.defends() && f.Screened(c.At, other.At) && !f.ignores(c, a, content.Cover):
		return f.Catalog.Modifiers.Must(content.Cover).Steps
	}
	return 0
}
