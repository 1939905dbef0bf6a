package red

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/view"
)

// outlook gives the range to each of the others, with the DV of the weapon that is in hand or else the first that shoots.
func (g *Game) outlook(v game.Viewer, c *fight.Combatant) *view.Outlook {
	near, far := g.Pace(c), g.RunMetres(c)
	if g.Turn() == c.ID {
		near = g.MetresLeft(c)
		if c.Turn.Acted {
			far = 0
		}
	}
	if c.Seat.Driving {
		far = 0
	} else if !g.Mobile(c) || g.Helpless(c) {
		near, far = 0, 0
	}
	var ranges *content.RangeTable
	for _, w := range c.Weapons {
		if w.Profile.Ranges != nil && !w.Dropped && (ranges == nil || w.Grip != 0) {
			ranges = w.Profile.Ranges
		}
	}
	return g.Outlook(v, &c.Token, g.Ground(slices.Clone(g.Filled())), near, near+far, func(other *scene.Token) view.Sighting {
		metres := g.Distance(&c.Token, other)
		sighting := view.Sighting{ID: other.ID, Seen: g.Sees(c, g.Who(other.ID)), Band: fmt.Sprintf("%d m", metres)}
		if ranges != nil && other.Side != c.Side {
			if dv, inRange := ranges.DV(metres); inRange {
				sighting.Band += fmt.Sprintf(" · DV %d", dv)
			}
		}
		return sighting
	})
}
