package fight

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

const improving = "Improvement Points"

// CanImprove returns the next level of a skill or the next rank of a role, and what it costs.
func (f *Fight) CanImprove(c *Combatant, name string) (next, price int, err error) {
	const perSkillLevel, perRank = 20, 60
	if skill, _, ok := c.Skill(f.Catalog, name); ok && skill.Role == "" {
		level, _ := c.Level(name)
		next, price = level+1, (level+1)*perSkillLevel*skill.Cost()
	} else if next, price = c.RankIn(name)+1, (c.RankIn(name)+1)*perRank; f.Catalog.Roles.Must(name) == nil {
		return next, price, game.Refuse(improving, "%s rises with its role; improve that", name)
	} else if next == 1 && c.Role != "" && c.Rank < character.StartingRank {
		return next, price, game.Refuse(improving, "a new role opens at rank %d in %s; improve that first", character.StartingRank, c.Role)
	}
	if next > character.MaxLevel {
		return next, price, game.Refuse(improving, "%s is already as high as it goes", name)
	}
	return next, price, cmp.Or(f.CanPassTime(), f.canSpend(c, IPAccount, price))
}

// Improve spends Improvement Points on one level of a skill or one rank of a role.
func (f *Fight) Improve(c *Combatant, name string) error {
	next, price, err := f.CanImprove(c, name)
	if err != nil {
		return err
	}
	switch file := f.File(c); {
	case f.Catalog.Roles.Must(name) == nil:
		file.Skills[name] = next
		f.refit(c, file)
	case c.OtherRoles[name] > 0:
		file.OtherRoles[name] = next
		f.refit(c, file)
	default:
		if name != c.Role && c.Role != "" {
			file.OtherRoles[c.Role] = c.Rank
		}
		file.Role, file.Rank = name, next
		f.refit(c, file)
	}
	f.log.Say(game.Success, "%s raises %s to %d.", c.Name, name, next)
	f.post(c, IPAccount, -price, f.log.Text("%s %d", name, next))
	return nil
}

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
	f.refit(c, file)
	f.log.Say(game.Plain, "%s assigns their role's points.", c.Name)
	for _, name := range slices.Sorted(maps.Keys(c.Specialties)) {
		f.log.Confide(c.Secret(), "%s %d", name, c.Specialties[name])
	}
	return nil
}

// CanLearn refuses a drug that a combatant has no point left to learn.
func (f *Fight) CanLearn(c *Combatant, drug *content.Gear) error {
	if slices.Contains(c.Drugs, drug.Name) || len(c.Drugs) >= c.DrugsTaught(f.Catalog) {
		return game.Refuse("Role Abilities", "each point of Pharmaceuticals teaches one new drug, and %s has none for %s", c.Name, drug.Name)
	}
	return f.Idle(c.ID)
}

// Learn adds a drug that a Medtech can make.
func (f *Fight) Learn(c *Combatant, drug *content.Gear) error {
	if err := f.CanLearn(c, drug); err != nil {
		return err
	}
	file := f.File(c)
	file.Drugs = append(file.Drugs, drug.Name)
	f.refit(c, file)
	f.log.Say(game.Success, "%s learns to make %s.", c.Name, drug.Name)
	return nil
}
