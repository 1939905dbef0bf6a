package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/red/content"
)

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
	situation := f.situation(c, tags)
	situation.Skill = t.skill.Name
	effects := c.effects.On(content.Check)
	applies := c.effects.MayApply(content.Check, situation.Tags)
	if w != nil && len(w.Profile.Effects) > 0 {
		f.effects = append(append(f.effects[:0], effects...), w.Profile.Effects...)
		effects, applies = f.effects, true
		situation.Tags |= content.Smartlinked.If(f.total(c, content.Smartlink, 0) > 0)
	}

	sum := effect.NewSum(explained)
	if t.quick {
		sum.Base("Combat Number", c.CombatNumber)
	} else if t.skill.HasStat {
		sum.Base(content.StatNames[t.skill.Stat], f.Stat(c, t.skill.Stat))
		sum.Add(t.adds, c.raised(t.adds, t.level))
	}
	if applies {
		effects.Apply(content.Check, situation, &sum)
	}
	return sum
}

// Level returns a skill's level, with what chips and roles add to it.
func (f *Fight) Level(c *Combatant, skill string) int {
	level, _ := c.Level(skill)
	return c.raised(skill, level)
}

func (c *Combatant) raised(skill string, level int) int {
	if !c.effects.Has(content.SkillLevel) {
		return level
	}
	return c.effects.On(content.SkillLevel).Total(content.SkillLevel, effect.Situation{Skill: skill}, level)
}
