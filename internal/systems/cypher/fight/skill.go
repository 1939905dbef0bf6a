package fight

import (
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// TrainedSkills lists those that ease or hinder a player character, in order.
func (c *Combatant) TrainedSkills() []string {
	list := slices.Collect(maps.Keys(c.PC.Training))
	for _, active := range c.Active {
		list = append(list, active.Trains...)
	}
	slices.Sort(list)
	return slices.DeleteFunc(slices.Compact(list), func(skill string) bool { return c.Training(skill) == 0 })
}

// skill is one from the packs, or one that only this character has.
func skill(label string, set func(*draft, string)) *verb.Value[draft, string] {
	return verb.Name("skill", label, set, (*draft).skillNames).Spelt(func(d *draft, name string) []string {
		if known := d.Catalog.Skills.Must(name); known != nil {
			return known.Aliases
		}
		return nil
	})
}

func setSkill(d *draft, name string)                          { d.Skill = name }
func (d *draft) skillShelf() *pack.Collection[*content.Skill] { return &d.Catalog.Skills }

func (d *draft) skillNames() []string {
	if d.isNPC() {
		return d.Catalog.Skills.Names()
	}
	return append(d.Catalog.Skills.Names(), d.who().PC.OwnSkills(d.Catalog)...)
}

func (d *draft) ownSkillsFirst() []string {
	return append(d.who().TrainedSkills(), slices.DeleteFunc(d.skillNames(), func(name string) bool { return d.who().Training(name) != 0 })...)
}

// describeSkill gives the character's training in it, and its usual Pool.
func describeSkill(d *draft, name string) string {
	var facts []string
	if steps := d.who().Training(name); steps != 0 {
		facts = append(facts, character.Rank(steps))
	}
	if skill := d.Catalog.Skills.Must(name); skill != nil && skill.Pool != "" {
		facts = append(facts, names.Capital(skill.Pool))
	}
	return strings.Join(facts, ", ")
}
