package convert

import (
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

func (d *printedDraft) readRoles() {
	for _, text := range d.texts[roleField] {
		for _, entry := range splitList(text) {
			name, _ := content.Split(strings.Trim(digits.ReplaceAllString(entry, ""), " :"))
			name = strings.TrimSpace(strings.TrimSuffix(strings.ToLower(name), "rank"))
			rank := numberOf(digits.FindString(entry))
			role := d.t.roleNamed(name)
			switch {
			case role != nil:
				d.addRole(role, rank.Or(character.StartingRank))
				if !rank.Set {
					d.judge("%s has no rank, and is given %d", role.Name, character.StartingRank)
				}
			case !d.readSpecialty(score{name, figure{first: rank.Value}}):
				d.addTrait(entry, character.RoleTrait, "")
				d.judge("No pack has the role %q, which is kept as a reminder", entry)
			}
		}
	}
}

func (d *printedDraft) readSpecialty(s score) bool {
	open := names.Of(d.SpecialtiesOpen(d.t.Catalog), func(s *content.Specialty) string { return s.Name })
	i := names.Index(open, s.name)
	if i >= 0 {
		d.Specialties[open[i]] = d.bound(s.name, s.first, 0, 2*character.MaxLevel)
	}
	return i >= 0
}
