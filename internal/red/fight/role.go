package fight

import (
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

// CanAssign refuses when there is no time to move a role's points.
func (f *Fight) CanAssign(c *Combatant, reassigns bool) error {
	if reassigns {
		return f.canAfford(c, anAction, &Action{Actor: c.ID})
	}
	return f.canAfford(c, betweenFights, &Action{Actor: c.ID})
}

// Assign sets the points in some of the roles' specialties. Only a role that reassigns can take points
// back, and during a fight that takes the Action.
func (f *Fight) Assign(c *Combatant, points map[string]int) error {
	file, reassigns := f.File(c), false
	for _, role := range c.Roles(f.Catalog) {
		for _, specialty := range role.Specialties {
			n, given := points[specialty.Name]
			if given && role.Reassigns {
				reassigns = true
			} else if given && n < c.Specialties[specialty.Name] {
				return game.Refuse("Role Abilities", "points in %s stay where they are put; only new ones can be assigned", role.Ability)
			}
		}
	}
	maps.Copy(file.Specialties, points)
	maps.DeleteFunc(file.Specialties, func(_ string, n int) bool { return n == 0 })
	if faults := file.JudgeSpecialties(f.Catalog).Texts(pack.Illegal); len(faults) > 0 {
		return game.Refuse("Role Abilities", "%s", faults[0])
	}
	if err := f.CanAssign(c, reassigns); err != nil {
		return err
	}
	f.pay(c, anAction, &Action{})
	f.Refit(c, file)
	f.log.Say(game.Plain, "%s assigns their role's points.", c.Name)
	for _, name := range slices.Sorted(maps.Keys(c.Specialties)) {
		f.log.Confide(c.Secret(), "%s %d", name, c.Specialties[name])
	}
	return nil
}
