package character

import (
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// Skill is Catalog.Skill for a character who may have skills of its own.
func (b *Build) Skill(c *content.Catalog, name string) (skill *content.Skill, full string, ok bool) {
	if _, own := b.OwnSkills[name]; !own {
		if skill, full, ok = c.Skill(name); ok {
			name = full
		} else if own := slices.Sorted(maps.Keys(b.OwnSkills)); names.Has(own, name) {
			name = own[names.Index(own, name)]
		}
	}
	stat, own := b.OwnSkills[name]
	if !own {
		return skill, full, ok
	}
	changed := content.Skill{Named: pack.Named{Name: name}}
	if base, _ := content.Split(name); c.Skills.Must(base) != nil { // a skill from the packs, rolled with another STAT
		changed = *c.Skills.Must(base)
	}
	changed.StatName = stat
	changed.Stat, changed.HasStat = stat.Stat()
	return &changed, name, true
}

func (b *Build) resolveOwnSkills(c *content.Catalog, problems *pack.Problems) {
	stats := map[string]content.StatName{}
	for _, name := range slices.Sorted(maps.Keys(b.OwnSkills)) {
		if _, full, ok := c.Skill(name); ok {
			stats[full] = b.OwnSkills[name]
		} else {
			stats[name] = b.OwnSkills[name]
		}
		if names.Key(name) == "" || b.OwnSkills[name] == "" {
			problems.Add(pack.Broken, pack.At("own_skills", name), "a skill needs a name and a STAT, as in \"Lockdown: tech\"")
		}
	}
	b.OwnSkills = stats
}
