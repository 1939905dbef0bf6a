package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// duck ends a skirmisher's turn out of sight, unless it is in a melee.
func (t *Tactician) duck(c *fight.Combatant) bool {
	f := t.f
	if t.ducked || len(f.Cover) == 0 && !f.HasWalls() || c.Tactic == encounter.Charge || c.Tactic == encounter.Hold || c.Tactic == encounter.Passive {
		return false
	}
	t.ducked = true
	steps := f.Stride(c) / grid.Metres
	if steps == 0 {
		return false
	}
	if foe, metres := t.nearest(c, false); foe == nil || metres <= scene.Reach {
		return false
	}
	if f.Mapped() {
		to := t.hidingPlace(c, steps)
		return to != c.At && t.move(c, fight.Move, scene.Course{To: to})
	}
	cover := t.startingCover[c.ID-1]
	return cover != 0 && c.Behind == 0 && f.CoverBy(cover).Stands() && t.do(&fight.Action{Verb: fight.TakeCover, Actor: c.ID, Cover: cover})
}

// hidingPlace returns the nearest square beside cover that the fewest opponents see, or one's own if none is better.
func (t *Tactician) hidingPlace(c *fight.Combatant, steps int) grid.Square {
	t.views = t.views[:0]
	for _, other := range t.side(c).opponents {
		if !t.f.Dropped(other) {
			t.views = append(t.views, t.cache.View(other.At))
		}
	}
	fewest := grid.Watchers(t.views, grid.SpotOf(c.At))
	to := c.At
	for _, spot := range t.cache.ByCover(c.At) {
		if spot.Steps() > steps || fewest == 0 {
			break
		}
		if watchers := grid.Watchers(t.views, spot); watchers < fewest && t.f.Occupant(spot.At()) == nil {
			fewest, to = watchers, spot.At()
		}
	}
	return to
}

// peek is for a fight without a map: it steps out of cover, if there is then an attack to make.
func (t *Tactician) peek(c, foe *fight.Combatant) bool {
	return c.Behind != 0 && !c.Turn.Acted && t.f.Stride(c) > 0 && t.best(c, foe, t.f.Distance(&c.Token, &foe.Token)).arm != nil &&
		t.do(&fight.Action{Verb: fight.TakeCover, Actor: c.ID})
}

// breach is for a fight without a map: it shoots or breaks the cover that a foe is behind.
func (t *Tactician) breach(c, foe *fight.Combatant) bool {
	if t.f.Mapped() || foe.Behind == 0 || !t.f.CoverBy(foe.Behind).Stands() {
		return false
	}
	it := t.best(c, foe, t.f.Distance(&c.Token, &foe.Token))
	if it.arm == nil || it.arm.spent {
		return it.arm != nil && t.strike(c, it)
	}
	return t.attack(c, it.arm.Carried, &fight.Action{Verb: fight.Attack, Actor: c.ID, Cover: foe.Behind, Weapon: it.arm.Name})
}
