package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// The most steps that assets and a skill ease by.
const (
	assetLimit = 2
	skillLimit = 3
)

// Training returns the steps that a skill eases by.
func (c *Combatant) Training(skill string) int {
	own := c.PC.Training[skill]
	steps := own
	for i := range c.Active {
		switch active := &c.Active[i]; {
		case skill == "" || !slices.Contains(active.Trains, skill):
		case own < 1:
			steps = own + 1
		case c.Power(active.Name).Handler == content.RaiseSkills:
			steps++
		}
	}
	return min(steps, skillLimit)
}

// specialty returns the kind of attacking or defending that an action would be.
func (f *Fight) specialty(a *Action, s effect.Situation) character.Specialty {
	kind := string(a.Stat)
	switch a.Verb {
	case Attack:
		kind = f.weapon(a).Specialty(s.Tags.Has(content.Melee))
	case Use:
		kind = a.Item
	case Dodge, Block:
		kind = string(a.Verb)
	default:
	}
	return character.Specialty{Skill: s.Skill, Kind: kind}
}

// training returns the skill that eases a player character's roll, and by how much.
func (f *Fight) training(c *Combatant, a *Action, s effect.Situation) (skill string, steps int) {
	if assault := f.assault(a); assault != nil && len(assault.Skills) > 0 {
		skill = slices.MaxFunc(assault.Skills, func(x, y string) int { return c.Training(x) - c.Training(y) })
		return skill, c.Training(skill)
	}
	return a.skill(), min(c.Training(a.skill())+c.PC.Specialties[f.specialty(a, s)], skillLimit)
}

// Ease returns the steps by which an action's roll is eased, or hindered if they are negative.
func (f *Fight) Ease(c *Combatant, a *Action, explained bool) effect.Sum {
	return f.ease(c, a, f.situation(c, a), explained)
}

func (f *Fight) ease(c *Combatant, a *Action, s effect.Situation, explained bool) effect.Sum {
	if a.Verb == Dodge && c.Bears(content.ShootDown) && c.effects.Grants(content.ShootDown, s) {
		return f.easeOfShot(c, a, explained)
	}
	ease := effect.NewSum(explained)
	if assault := f.assault(a); assault != nil && assault.Redirects {
		ease.Add("Effort", a.Effort)
		return ease
	}
	if c.PC == nil {
		ease.Add("its level", c.levelFor(a))
	} else {
		ease.Add(f.training(c, a, s))
		ease.Add("assets", f.assets(c, a, s))
		ease.Add("Effort", a.Effort)
		ease.Add("free Effort", max(0, f.freeLevels(c, a)-a.FreeDamage))
		if weapon := f.weapon(a); weapon != nil && !c.PC.FreelyUses(weapon) && !c.effects.Grants(content.FreeUse, s) {
			ease.Add("not freely used", -1)
		}
		if a.Verb == Use {
			power := c.Power(a.Item)
			ease.Add(a.Item, power.Attack.Ease)
			ease.Add("tried before", -power.Attack.Wears*max(0, c.uses(power)-1))
		}
	}
	f.apply(c, a, content.Ease, s, &ease)
	if foe := f.opponent(a); foe != nil { // what hinders an NPC eases rolls against it
		ease.Add("the foe's condition", -f.foesEase(c, foe, a, s))
	}
	ease.Add(content.Cover, f.coverSteps(c, a, s))
	f.modify(c, a, &ease)
	return ease
}

// easeOfShot is for a dodge that an attack roll takes the place of. The roll is with whichever ranged weapon is eased most, or
// else unarmed.
func (f *Fight) easeOfShot(c *Combatant, dodge *Action, explained bool) (best effect.Sum) {
	weapons := slices.DeleteFunc(c.Weapons(), func(name string) bool { return c.Item(name).Range == "" || c.Item(name).Area })
	if len(weapons) == 0 {
		weapons = []string{content.BareHands}
	}
	shot := *dodge
	shot.Verb = Attack
	for i, weapon := range weapons {
		shot.Item = weapon
		if ease := f.Ease(c, &shot, explained); i == 0 || ease.Total > best.Total {
			best = ease
		}
	}
	return best
}

// foesEase returns the steps by which an NPC is eased in opposing a roll.
func (f *Fight) foesEase(c, foe *Combatant, a *Action, s effect.Situation) int {
	if a.Held != nil {
		return a.Held.FoeEase[a.Stat] + foe.Boost.Steps
	}
	return f.foesConditions(c, foe, a, s, a.Stat) + foe.Boost.Steps
}

// foesConditions is foesEase without the GM's modifier, for a roll from a Pool.
func (f *Fight) foesConditions(c, foe *Combatant, a *Action, s effect.Situation, stat content.Stat) int {
	theirs := effect.Situation{Tags: content.Attack.If(a.defends()) | content.Defense.If(a.attacks()) | s.Tags&(content.Noncombat|content.Sightless) | stat.Tag() | foe.standing |
		content.AgainstMelee.If(s.Tags.Has(content.Melee)) | content.AgainstRanged.If(s.Tags.Has(content.Ranged))}
	steps := foe.effects.Total(content.Ease, theirs, 0)
	for i := range foe.Active {
		if left := &foe.Active[i]; left.Inflicted && left.By == c.ID && f.Catalog.Power(left.Name).Leaves(left.Upgrade, left.Option).ForAllies {
			steps -= f.effectsOf(left).Total(content.Ease, theirs, 0)
		}
	}
	return steps
}

// assets counts those of a roll, up to their limit. Help that is worth more than that lifts it.
func (f *Fight) assets(c *Combatant, a *Action, s effect.Situation) int {
	_, kit := f.bestKit(c, a)
	limit := c.effects.Total(content.AssetLimit, s, assetLimit)
	if help := c.Is(content.Helped); help != nil && !a.defends() {
		limit = max(limit, help.Times)
	} else if help := c.Is(content.Defended); help != nil && a.defends() {
		limit = max(limit, help.Times)
	}
	return max(0, min(c.effects.Total(content.Assets, s, a.Assets+kit+f.cowing(c, a)), limit))
}

// cowing returns the assets that a combatant's earlier hits give it to intimidate a foe.
func (f *Fight) cowing(c *Combatant, a *Action) (assets int) {
	if foe := f.opponent(a); a.Skill == intimidation && foe != nil {
		for i := range foe.Active {
			if left := &foe.Active[i]; left.Inflicted && left.By == c.ID {
				assets = f.effectsOf(left).Total(content.Cowed, effect.Situation{}, assets)
			}
		}
	}
	return assets
}

const intimidation = "Intimidation"
