package character

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Household is how a character lives, and whom they employ.
type Household struct {
	// Lifestyle and Housing are empty until they are chosen.
	Lifestyle string `json:"lifestyle,omitempty"`
	Housing   string `json:"housing,omitempty"`
	// Team is an Exec's. It is replaced, never changed in place. Vacancies counts the members who have gone, and not been replaced.
	Team      []Member `json:"team,omitempty"`
	Vacancies int      `json:"vacancies,omitempty" range:"0,200"`
}

// A Member is one of an Exec's team, with the numbers of a ready foe.
type Member struct {
	Name    string `json:"name"`
	Like    string `json:"like"`
	Loyalty int    `json:"loyalty" range:"-1000,1000"`
	// Rewarded is set once their Loyalty has risen in this session.
	Rewarded bool `json:"rewarded,omitempty"`
	// Dead is set for one who has died. They keep their place until they are let go.
	Dead bool `json:"dead,omitempty"`
}

// Member returns one of the team by their exact name, or nil.
func (h *Household) Member(name string) *Member {
	if i := slices.IndexFunc(h.Team, func(m Member) bool { return m.Name == name }); i >= 0 {
		return &h.Team[i]
	}
	return nil
}

func (h *Household) resolveHousehold(c *content.Catalog, problems *pack.Problems) {
	c.Lifestyles.Refer(&h.Lifestyle, pack.At("lifestyle"), problems)
	c.Housing.Refer(&h.Housing, pack.At("housing"), problems)
	problems.Within(pack.At("team"), "the size of the team", len(h.Team), 0, MaxList)
	h.Team = slices.Clone(h.Team[:min(len(h.Team), MaxList)])
	var taken []string
	for i := range h.Team {
		member := &h.Team[i]
		c.Foes.Resolve(&member.Like, pack.At("team").Item(i).Key("like"), problems)
		member.Name = names.Unique(cmp.Or(member.Name, member.Like), taken)
		taken = append(taken, member.Name)
	}
}

// PerksHeld lists every perk that a character has reached in any role, the highest of each role last.
func (b *Build) PerksHeld(c *content.Catalog) (perks []*content.Perk) {
	for _, role := range b.Roles(c) {
		for _, perk := range role.Perks {
			if perk.Rank <= b.RankIn(role.Name) {
				perks = append(perks, perk)
			}
		}
	}
	return perks
}

// FreeHousing lists what a character's roles give, the best last.
func (b *Build) FreeHousing(c *content.Catalog) (housing []string) {
	for _, perk := range b.PerksHeld(c) {
		if perk.Housing != "" {
			housing = append(housing, perk.Housing)
		}
	}
	return housing
}

// TeamSize returns how many members a character's roles give.
func (b *Build) TeamSize(c *content.Catalog) (size int) {
	for _, perk := range b.PerksHeld(c) {
		size = max(size, perk.Team)
	}
	return size
}

// Upkeep returns how a character eats and where they live. Either is nil if the packs have none.
func (f *File) Upkeep(c *content.Catalog) (lifestyle, housing *content.Upkeep) {
	chosen, home := f.Lifestyle, f.Housing
	for _, role := range f.Roles(c) {
		chosen = cmp.Or(chosen, role.Lifestyle)
	}
	if free := f.FreeHousing(c); len(free) > 0 {
		home = cmp.Or(home, free[len(free)-1])
	}
	return cmp.Or(c.Lifestyles.Must(chosen), content.UsualUpkeep(&c.Lifestyles)), cmp.Or(c.Housing.Must(home), content.UsualUpkeep(&c.Housing))
}

// Rent returns what a kind of housing costs a character each month.
func (b *Build) Rent(c *content.Catalog, housing *content.Upkeep) int {
	if slices.Contains(b.FreeHousing(c), housing.Name) {
		return 0
	}
	return housing.Price
}

func (f *File) judgeHousehold(c *content.Catalog, problems *pack.Problems) {
	if home := c.Housing.Must(f.Housing); home != nil && home.Granted && !slices.Contains(f.FreeHousing(c), home.Name) {
		problems.Add(pack.Illegal, pack.At("housing"), "%s comes only from an employer; choose other housing", names.A(home.Name))
	}
	if size := f.TeamSize(c); len(f.Team) > size {
		problems.Add(pack.Illegal, pack.At("team"), "the team has room for %d; let some go", size)
	}
}
