package fight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// An Aptitude is all that a combatant's StatSum and SkillSum depend on, given no weapon and no facts of a roll.
type Aptitude struct {
	catalog                *content.Catalog
	sheet                  *character.Sheet
	effects                effect.List
	facts                  effect.Tags
	humanity, armorPenalty int
}

// AptitudeOf returns a combatant's as it now stands.
func (f *Fight) AptitudeOf(c *Combatant) Aptitude {
	return Aptitude{f.Catalog, c.Sheet, c.effects.All(), f.situation(c, 0).Tags, c.Humanity, c.Armor.StatPenalty(f.Catalog)}
}

// SkillSum returns STAT + Skill and every effect on a check of that skill. Without the skill, the STAT stands alone.
func (f *Fight) SkillSum(c *Combatant, name string, tags effect.Tags, w *Carried, explained bool) effect.Sum {
	switch {
	case w != nil && w.training.name == name:
		return f.trainedSum(c, &w.training, tags, w, explained)
	case c.evasion.name == name:
		return f.trainedSum(c, &c.evasion, tags, w, explained)
	}
	t := f.trainingIn(c, name)
	return f.trainedSum(c, &t, tags, w, explained)
}

// CombatNumberSum is SkillSum for any skill that a Combat Number stands in for, and that no effect singles out.
func (f *Fight) CombatNumberSum(c *Combatant) effect.Sum {
	return f.trainedSum(c, &training{skill: &content.Skill{}, quick: true}, 0, nil, true)
}

// A training caches what the catalog and a sheet say about one skill, by its full name.
type training struct {
	name  string
	skill *content.Skill
	// quick is set if a Combat Number stands in for the skill. Otherwise level is added to the STAT, and adds names the skill
	// that has that level.
	quick bool
	adds  string
	level int
}

func (f *Fight) trainingIn(c *Combatant, name string) training {
	skill := f.Catalog.Skills.Must(name)
	if skill == nil || len(c.OwnSkills) > 0 {
		skill, _, _ = c.Skill(f.Catalog, name)
	}
	level, listed := c.Level(name)
	if skill.Adds != "" {
		level, _ = c.Level(skill.Adds)
	}
	return training{name, skill, c.CombatNumber > 0 && !listed, cmp.Or(skill.Adds, name), level}
}

func (f *Fight) trainedSum(c *Combatant, t *training, tags effect.Tags, w *Carried, explained bool) effect.Sum {
	if tags&(content.Sight|content.Hearing|content.Speech) == 0 {
		tags |= t.skill.Tags
	}
	sum := effect.NewSum(explained)
	if t.quick {
		sum.Base("Combat Number", c.CombatNumber)
	} else if t.skill.HasStat {
		stat, level := f.Stat(c, t.skill.Stat), c.raised(t.adds, t.level)
		sum.Base(content.StatNames[t.skill.Stat], stat)
		sum.Add(t.adds, level)
	}
	situation := f.situation(c, tags)
	switch {
	case w != nil && len(w.Profile.Effects) > 0:
		situation.Skill = t.skill.Name
		situation.Tags |= content.Smartlinked.If(f.total(c, content.Smartlink, 0) > 0)
		f.effects = append(append(f.effects[:0], c.effects.On(content.Check)...), w.Profile.Effects...)
		f.effects.Apply(content.Check, situation, &sum)
	case c.effects.MayApply(content.Check, situation.Tags):
		situation.Skill = t.skill.Name
		c.effects.On(content.Check).Apply(content.Check, situation, &sum)
	}
	return sum
}

// Level returns a skill's level, with what chips and roles add to it.
func (f *Fight) Level(c *Combatant, skill string) int {
	level, _ := c.Level(skill)
	return c.raised(skill, level)
}

func (c *Combatant) raised(skill string, level int) int {
	if c.effects.Has(content.SkillLevel) {
		level = c.raise(skill, level)
	}
	return level
}

func (c *Combatant) raise(skill string, level int) int {
	return c.effects.On(content.SkillLevel).Total(content.SkillLevel, effect.Situation{Skill: skill}, level)
}

// Skills lists those on a combatant's sheet, followed by those of its roles.
func (f *Fight) Skills(c *Combatant) []string {
	skills := c.Known()
	for _, skill := range f.Catalog.Skills.All {
		if _, listed := c.Level(skill.Name); !listed && skill.Role != "" && c.RankIn(skill.Role) > 0 {
			skills = append(skills, skill.Name)
		}
	}
	return skills
}

var skillField = verb.Name("skill", "Skill", setSkill, (*draft).triable).
	Reading(func(l *line.Line, d *draft) string { return d.readSkill(l, d.who()) }).
	Hint(func(d *draft, name string) string {
		return fmt.Sprintf("%+d", d.SkillSum(d.who(), name, 0, nil, false).Total)
	})

func setSkill(d *draft, name string) { d.Skill = name }

// triable lists a combatant's own skills first, and then all the rest that anyone can try.
func (d *draft) triable() []string {
	own := d.Skills(d.who())
	return append(own, slices.DeleteFunc(d.commonSkills(), func(name string) bool { return slices.Contains(own, name) })...)
}

func (d *draft) commonSkills() []string {
	return slices.DeleteFunc(d.Catalog.Skills.Names(), func(name string) bool { return d.Catalog.Skills.Must(name).Role != "" })
}

// readSkill reads a skill. One with specialties means the combatant's best, unless the line names another.
func (f *Fight) readSkill(l *line.Line, c *Combatant) string {
	known := append(f.Catalog.Skills.Spellings(), c.Known()...)
	for _, skill := range f.Catalog.Skills.All {
		for _, specialty := range skill.Specialties {
			known = append(known, content.Join(skill.Name, specialty), specialty)
		}
	}
	i := l.Match(known)
	if i < 0 {
		l.Name("skill", f.Catalog.Skills.Names())
		return ""
	}
	skill, full, _ := c.Skill(f.Catalog, known[i])
	if specialty := l.Quoted(); specialty != "" && len(skill.Specialties) > 0 {
		return content.Join(skill.Name, specialty)
	}
	return f.bestSpecialty(c, full)
}

// bestSpecialty returns a skill with the specialty that a combatant is best at, unless it has one already.
func (f *Fight) bestSpecialty(c *Combatant, skill string) string {
	best := skill
	for _, name := range c.Known() {
		if base, _ := content.Split(name); base == skill && f.Level(c, name) > f.Level(c, best) {
			best = name
		}
	}
	return best
}
