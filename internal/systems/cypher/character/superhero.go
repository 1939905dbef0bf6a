package character

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// ShiftsOfAKind is the most that a superhero can have of one power shift.
const ShiftsOfAKind = 3

// ShiftsDue returns how many power shifts the build's type has.
func (b *Build) ShiftsDue(c *content.Catalog) int {
	if kind := c.Types.Must(b.Type); kind != nil && kind.Rank > 0 {
		return kind.Rank + 1
	}
	return 0
}

// Origins lists the origin abilities that a build's type can have.
func (b *Build) Origins(c *content.Catalog) []string {
	kind := c.Types.Must(b.Type)
	if kind == nil || kind.Rank == 0 {
		return nil
	}
	return slices.DeleteFunc(c.GenreAbilities(b.Genre, content.Origin), func(name string) bool { return c.Abilities.Must(name).Rank > kind.Rank })
}

func (j *judge) superhero() {
	kind, left := j.catalog.Types.Must(j.Type), j.ShiftsDue(j.catalog)-len(j.Shifts)
	j.missing(left > 0, "shifts", "%s still to choose", names.Count(left, "power shift"))
	j.illegal(left < 0, "shifts", "%s too many; give some up", names.Count(-left, "power shift"))
	for _, shift := range j.catalog.Shifts() {
		j.illegal(j.Copies(shift) > ShiftsOfAKind, "shifts", "%s can be had at most %d times", shift, ShiftsOfAKind)
	}
	if kind == nil || kind.Rank == 0 {
		j.illegal(j.Origin != "", "origin", "only a superhero has an origin ability")
		j.illegal(j.HeroicPool != "", "heroic_pool", "only a superhero has a Pool for Superheroics")
		return
	}
	j.missing(j.HeroicPool == "", "heroic_pool", "the Pool for Superheroics is still to choose")
	j.missing(j.Origin == "", "origin", "the origin ability is still to choose")
	j.illegal(j.Origin != "" && j.genre != nil && !slices.Contains(j.Origins(j.catalog), j.Origin), "origin", "%s is not an origin ability for rank %d", j.Origin, kind.Rank)
}

func (s *Sheet) takeSuperheroics(rank int) {
	if s.HeroicPool != "" {
		const source = "superhero rank"
		s.Effects = append(s.Effects,
			effect.Effect{Target: content.EffortLimit, Op: effect.Add, Amount: rank, When: content.Heroic, Source: source},
			effect.Effect{Target: s.HeroicPool.Recovery(), Op: effect.Add, Amount: rank, Source: source})
	}
}
