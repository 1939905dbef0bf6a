package fight

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
)

const (
	assetLimit  = 2
	skillLimit  = 3
	strongLevel = 5
)

// situation returns the facts of an action's roll.
func (f *Fight) situation(c *Combatant, a *Action) effect.Situation {
	tags := c.facts() | a.Stat.Tag() | content.WithEffort.If(a.Levels() > 0)
	switch {
	case a.attacks():
		tags |= f.attackFacts(c, a)
	case a.defends():
		melee := f.near(c, a) && !a.Area && !a.Defends
		tags |= content.Defense | content.Dodge.If(a.Verb == Dodge) | content.Block.If(a.Verb == Block) | a.Severity.Tag() | content.Area.If(a.Area) |
			content.AgainstMelee.If(melee) | content.AgainstRanged.If(!f.near(c, a)) | content.Interposed.If(a.Verb == Intercept || c.Is(content.Drawing) != nil)
	case a.Verb == Wound:
		tags |= a.Severity.Tag()
	case a.Verb == Help && a.Skill == content.Defending:
		tags |= content.Defense
	case a.Verb == Initiative:
		tags |= content.ForInitiative
	default:
		tags |= content.Noncombat | content.Retry.If(a.Task != "" && names.Has(c.Failed, a.Task))
	}
	if c.PC != nil {
		marked := a.Target != game.Nobody && slices.ContainsFunc(c.Active, func(active Active) bool {
			return active.On == a.Target || slices.Contains(active.Also, a.Target)
		})
		tags |= content.StrongFoe.If(f.strong(a))
		tags |= content.MarkedFoe.If(marked) | content.Trained.If(c.Training(a.skill()) > 0) | content.Heroic.If(a.Stat != "" && a.Stat == c.PC.HeroicPool)
	}
	for _, name := range a.Given {
		tags |= f.Catalog.Modifiers.Must(name).BringsTags
	}
	return effect.Situation{Tags: tags, Skill: a.skill()}
}

// strong goes by the level of an attack that is defended against, and otherwise by the foe's own.
func (f *Fight) strong(a *Action) bool {
	if foe := f.opponent(a); foe != nil && !a.defends() {
		return foe.NPC.Level >= strongLevel
	}
	return a.Difficulty >= strongLevel
}

// Training returns the steps that a skill eases by.
func (c *Combatant) Training(skill string) int {
	steps := c.PC.Training[skill]
	if skill != "" && steps < 1 && slices.ContainsFunc(c.Active, func(a Active) bool { return slices.Contains(a.Trains, skill) }) {
		steps++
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

// Ease returns the steps by which an action's roll is eased, or hindered if they are negative.
func (f *Fight) Ease(c *Combatant, a *Action, explained bool) effect.Sum {
	s, ease := f.situation(c, a), effect.NewSum(explained)
	if c.PC == nil {
		own := character.AtDefense
		if a.attacks() {
			own = character.AtAttack
		}
		ease.Add("its level", c.Level(own))
	} else {
		ease.Add(a.skill(), min(c.Training(a.skill())+c.PC.Specialties[f.specialty(a, s)], skillLimit))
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
	if f.screened(c, a, s) && (a.defends() || !f.ignores(c, a, content.Cover)) {
		steps := f.Catalog.Modifiers.Must(content.Cover).Steps
		if a.defends() {
			steps = -steps
		}
		ease.Add(content.Cover, steps)
	}
	f.modify(c, a, &ease)
	return ease
}

// foesEase returns the steps by which an NPC is eased in opposing a roll.
func (f *Fight) foesEase(c, foe *Combatant, a *Action, s effect.Situation) int {
	theirs := effect.Situation{Tags: content.Attack.If(a.defends()) | content.Defense.If(a.attacks()) | s.Tags&content.Noncombat | a.Stat.Tag() |
		content.AgainstMelee.If(s.Tags.Has(content.Melee)) | content.AgainstRanged.If(s.Tags.Has(content.Ranged))}
	steps := foe.effects.Total(content.Ease, theirs, 0) + foe.Boost.Steps
	for i := range foe.Active {
		if left := &foe.Active[i]; left.Inflicted && left.By == c.ID && f.Catalog.Power(left.Name).Leaves(left.Upgrade, left.Option).ForAllies {
			steps -= f.effectsOf(left).Total(content.Ease, theirs, 0)
		}
	}
	return steps
}

// screened reports whether a ranged attack passes through painted cover, other than what its attacker is leaning on.
func (f *Fight) screened(c *Combatant, a *Action, s effect.Situation) bool {
	if len(f.Screens) == 0 || a.Target == game.Nobody || s.Tags&(content.Ranged|content.AgainstRanged) == 0 || slices.Contains(a.Given, content.Cover) {
		return false
	}
	from, to := c.At, f.Who(a.Target).At
	if a.defends() {
		from, to = to, from
	}
	return slices.ContainsFunc(f.Screens, func(at grid.Square) bool { return at == to || at.To(from) > 1 && grid.Blocks(at, from, to) })
}

// assets counts those of a roll, up to their limit. Help that is worth more than that lifts it.
func (f *Fight) assets(c *Combatant, a *Action, s effect.Situation) int {
	_, kit := f.kit(c, a)
	limit := c.effects.Total(content.AssetLimit, s, assetLimit)
	if help := c.Is(content.Helped); help != nil && !a.defends() {
		limit = max(limit, help.Times)
	} else if help := c.Is(content.Defended); help != nil && a.defends() {
		limit = max(limit, help.Times)
	}
	return max(0, min(c.effects.Total(content.Assets, s, a.Assets+kit), limit))
}

// opponent returns the NPC whose level is an action's difficulty, or nil.
func (f *Fight) opponent(a *Action) *Combatant {
	if a.Target == game.Nobody || a.Verb == Treat {
		return nil
	}
	return f.Who(a.Target)
}

// steps words an Ease, as in "eased 2 (Athletics 1 + Effort 1)".
func steps(ease effect.Sum) string {
	switch {
	case len(ease.Terms()) == 0:
		return "no easing"
	case ease.Total < 0:
		return fmt.Sprintf("hindered %d (%s)", -ease.Total, ease)
	}
	return fmt.Sprintf("eased %d (%s)", ease.Total, ease)
}
