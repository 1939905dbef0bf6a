package character

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// RankIn returns the rank in a role, or 0.
func (b *Build) RankIn(role string) int {
	if role == b.Role {
		return b.Rank
	}
	return b.OtherRoles[role]
}

// Roles lists the roles that have a rank.
func (b *Build) Roles(c *content.Catalog) (roles []*content.Role) {
	for _, role := range c.Roles.All {
		if b.RankIn(role.Name) != 0 {
			roles = append(roles, role)
		}
	}
	return roles
}

// SpecialtiesOpen lists what the roles' points can be spent on.
func (b *Build) SpecialtiesOpen(c *content.Catalog) []*content.Specialty {
	var open []*content.Specialty
	for _, role := range b.Roles(c) {
		open = append(open, role.Specialties...)
	}
	return open
}

// Perk returns what a role gives at its rank, or nil.
func (b *Build) Perk(role *content.Role) (reached *content.Perk) {
	for _, perk := range role.Perks {
		if perk.Rank <= b.RankIn(role.Name) {
			reached = perk
		}
	}
	return reached
}

func (s *Sheet) addRoles(c *content.Catalog) {
	for _, role := range s.Roles(c) {
		s.Effects = s.Effects.Times(s.RankIn(role.Name), role.Effects)
		for _, specialty := range role.Specialties {
			s.Effects = s.Effects.Times(s.Specialties[specialty.Name]/specialty.Cost, specialty.Effects)
		}
		if perk := s.Perk(role); perk != nil {
			s.Effects = append(s.Effects, perk.Effects...)
		}
	}
}

// PointsSpent returns how many of a role's points are in its specialties.
func (b *Build) PointsSpent(role *content.Role) (spent int) {
	for _, specialty := range role.Specialties {
		spent += b.Specialties[specialty.Name]
	}
	return spent
}

// MostPoints returns the most points that one specialty can hold.
func (b *Build) MostPoints(role *content.Role, s *content.Specialty) int {
	return min(b.RankIn(role.Name), cmp.Or(s.Max, MaxLevel)*s.Cost)
}

// DrugsTaught returns how many drugs the specialties teach.
func (b *Build) DrugsTaught(c *content.Catalog) (taught int) {
	for _, specialty := range b.SpecialtiesOpen(c) {
		if specialty.Drugs {
			taught += b.Specialties[specialty.Name]
		}
	}
	return taught
}

// JudgeSpecialties reports role points that are unspent or misspent.
func (b *Build) JudgeSpecialties(c *content.Catalog) (problems pack.Problems) {
	for _, role := range b.Roles(c) {
		judgeBudget(&problems, "specialties", role.Ability, b.PointsSpent(role), role.Points*b.RankIn(role.Name))
		for _, s := range role.Specialties {
			switch points, at := b.Specialties[s.Name], pack.At("specialties", s.Name); {
			case points > b.MostPoints(role, s):
				problems.Add(pack.Illegal, at, "%s has %d points; it holds at most %d", s.Name, points, b.MostPoints(role, s))
			case points%s.Cost != 0:
				problems.Add(pack.Illegal, at, "%s has %s; it takes them %d at a time", s.Name, names.Count(points, "point"), s.Cost)
			}
		}
	}
	judgeBudget(&problems, "drugs", "drug", len(b.Drugs), b.DrugsTaught(c))
	return problems
}
