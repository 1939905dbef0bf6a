package convert

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

const surgery, surgerySkill = "Surgery", "Surgery Skill"

func (d *actorDraft) readRoles() {
	roles := d.take("role")
	if len(roles) == 0 {
		roles = d.oldRoles()
	}
	if i := slices.IndexFunc(roles, func(it *item) bool { return names.Same(it.Name, string(d.stored.RoleInfo.Active)) }); i >= 0 {
		roles = slices.Concat(roles[:i], roles[i+1:], roles[i:i+1]) // the last is the newest
	}
	for _, it := range roles {
		rank := d.number("The rank in "+it.Name, it.System.Rank, 0, 0, character.MaxLevel)
		if role := cmp.Or(d.t.roleNamed(it.Name), d.t.roleNamed(string(it.System.MainAbility))); role == nil {
			d.readOwnRole(it, rank)
		} else if d.addRole(role, rank) {
			d.readSpecialties(role, it.System.Abilities)
			d.readEffects(it, "")
		}
	}
}

// oldRoles makes items of the roles from before there were any.
func (d *actorDraft) oldRoles() (roles []*item) {
	for _, name := range d.stored.RoleInfo.Roles[:min(len(d.stored.RoleInfo.Roles), character.MaxList)] {
		it := &item{Name: names.Capital(name), System: &itemData{}}
		ranks := d.stored.RoleInfo.Ranks[name]
		for _, key := range slices.Sorted(maps.Keys(ranks)) {
			var parts map[string]number
			if json.Unmarshal(ranks[key], &parts) != nil {
				it.System.Rank = foundry.Decode[number](ranks[key])
			}
			for _, part := range slices.Sorted(maps.Keys(parts)) {
				it.System.Abilities = append(it.System.Abilities, ability{Name: text(part), ranked: ranked{Rank: parts[part]}})
			}
		}
		roles = append(roles, it)
	}
	return roles
}

func (d *actorDraft) readSpecialties(role *content.Role, abilities []ability) {
	// Until it had a skill beside it, Surgery held that skill's level: two for each point.
	levelled := !slices.ContainsFunc(abilities, func(a ability) bool { return a.Name == surgerySkill })
	known := names.Of(role.Specialties, func(s *content.Specialty) string { return s.Name })
	for _, a := range abilities {
		name := cmp.Or(terms.Specialties.ours(a.Name), string(a.Name))
		points := d.number(name, a.Rank, 0, 0, 2*character.MaxLevel)
		_, _, followsFromRank := d.t.Skill(strings.TrimSuffix(name, " Skill"))
		switch i := names.Index(known, name); {
		case points == 0:
		case i >= 0 && known[i] == surgery && levelled:
			d.Specialties[surgery] = (points + 1) / 2
		case i >= 0:
			d.Specialties[known[i]] = points
		case !followsFromRank:
			d.addTrait(fmt.Sprintf("%s %d", name, points), character.RoleTrait, "")
			d.judge("%s has no specialty %s, which is kept as a reminder", role.Name, name)
		}
	}
}

func (d *actorDraft) readOwnRole(it *item, rank int) {
	d.judge("No pack has the role %s, which is kept as a trait with its bonuses", it.Name)
	abilities := append([]ability{{Name: it.System.MainAbility, ranked: it.System.ranked}}, it.System.Abilities...)
	ranks := names.Of(abilities, func(a ability) string { return fmt.Sprintf("%s %d", cmp.Or(a.Name, "Rank"), a.Rank.Value) })
	trait := d.addTrait(fmt.Sprintf("%s %d", it.Name, rank), character.RoleTrait, strings.Join(ranks, ", ")+".\n"+it.text())
	for _, a := range abilities {
		bonus := a.Rank.Value / max(1, a.Ratio.Value)
		for _, word := range slices.Concat(names.Strings(a.Universal), names.Of(a.Skills, func(s named) string { return string(s.Name) })) {
			if skill, _, ok := d.skillNamed(word); ok {
				d.addTo(trait.Adds, skill.Name, bonus)
			} else if to := roleBonuses.ours(text(word)); to != "" {
				d.addTo(trait.Adds, to, bonus)
			} else if bonus != 0 {
				d.skip("%s is left to the table: %s %+d", it.Name, spaced(word), bonus)
			}
		}
	}
	d.addEffects(trait, it)
}
