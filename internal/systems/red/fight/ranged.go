package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// farMetres is the distance from which scopes help.
const farMetres = 51

func (f *Fight) canShoot(c *Combatant, a *Action, w *Carried) error {
	if err := f.canFire(c, w, 1); err != nil {
		return err
	}
	if f.Rounds(w).Shell > 0 {
		a.DV = shellDV
		return f.canReach(c, a, shellMetres)
	}
	if err := f.findDV(c, a, w.Profile.Ranges); err != nil {
		return err
	}
	if w.Profile.Explosive && f.Mapped() && f.IsWall(f.targetSquare(a)) {
		return game.Refuse("Explosives", "%s is a wall; aim at a square in front of it", f.targetSquare(a))
	}
	lobbed := w.Profile.Explosive && w.Profile.Range == content.Thrown
	if lobbed && !f.Walled(c.At, f.targetSquare(a)) { // a grenade goes over cover, but through no wall
		return nil
	}
	return f.canSee(c, a)
}

func (f *Fight) findDV(c *Combatant, a *Action, table *content.RangeTable) error {
	metres := f.rangeTo(c, a)
	var inRange bool
	if a.DV, inRange = table.DV(metres); !inRange {
		a.DV, _ = table.DV(table.Farthest())
		return f.Forbid("Ranged Combat", "%s is %d m away, out of range; close to %d m", f.targetName(a), metres, table.Farthest())
	}
	return nil
}

// Reach returns the DV of a weapon's attack at a distance, which is 0 in melee, or false if it cannot reach.
func (f *Fight) Reach(w *Carried, autofire bool, metres int) (dv int, ok bool) {
	switch {
	case w.Profile.Ranges == nil:
		return 0, metres <= scene.Reach
	case autofire:
		return w.Profile.AutofireRanges.DV(metres)
	case f.Rounds(w).Shell > 0:
		return shellDV, metres <= shellMetres
	}
	return w.Profile.Ranges.DV(metres)
}

// AlikeUntil returns the farthest distance at which Reach still gives what it does at this one, for any weapon.
func AlikeUntil(metres int) int {
	end := content.BandEnd(metres)
	for _, limit := range [...]int{scene.Reach, shellMetres} {
		if metres <= limit {
			end = min(end, limit)
		}
	}
	return end
}
