package fight

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
)

// bestSkill sets the action's skill and DV to whichever gives the best chance, of those that the
// combatant may use. It reports whether there is one.
func (f *Fight) bestSkill(c *Combatant, a *Action, dvs map[string]int) bool {
	best := math.MinInt
	for _, name := range slices.Sorted(maps.Keys(dvs)) {
		if f.Catalog.Skills.Must(name).Role != "" && f.Level(c, name) == 0 {
			continue
		}
		if margin := f.SkillSum(c, name, 0, nil, false).Total - dvs[name]; margin > best {
			best, a.Skill, a.DV = margin, name, dvs[name]
		}
	}
	return best > math.MinInt
}

func (f *Fight) canStabilize(c *Combatant, a *Action) error {
	patient := f.Who(a.Target)
	switch state := f.State(patient); state {
	case Unhurt, Dead:
		return game.Refuse("Stabilization", "%s is %s, and has no use for it", patient.Name, state)
	case LightlyWounded:
		a.DV = 10
	case SeriouslyWounded:
		a.DV = 13
	case MortallyWounded:
		a.DV = 15
	}
	a.Skill, a.Goal = content.FirstAid, f.log.Text("stabilize %s", patient.Name)
	if f.SkillSum(c, content.Paramedic, 0, nil, false).Total > f.SkillSum(c, content.FirstAid, 0, nil, false).Total {
		a.Skill = content.Paramedic
	}
	return f.canReach(c, a, stage.Reach)
}

func (f *Fight) stabilize(_ *Combatant, a *Action) {
	patient := f.Who(a.Target)
	if patient.Dead {
		return
	}
	f.put(patient, Condition{Name: content.Stabilized})
	if patient.HP < 1 {
		f.log.Confide(patient.Secret(), "HP %d → 1", patient.HP)
		if patient.HP, patient.SavePenalty = 1, 0; f.Rules.StabilizeKnocksOut {
			f.knockOut(patient)
		}
	}
}

// canMend is for a Quick Fix and a Treatment alike. An injury with no Treatment of its own takes its Quick Fix for one.
func (f *Fight) canMend(c *Combatant, a *Action) error {
	const rule = "Healing a Critical Injury"
	patient, injury := f.Who(a.Target), f.Catalog.Injuries.Must(a.Item)
	dvs, had := injury.QuickFix, patient.injury(a.Item)
	a.Goal = f.log.Text("%s %s's %s", a.Verb, patient.Name, a.Item)
	if a.Verb == Treat && len(injury.Treatment) > 0 {
		dvs = injury.Treatment
	}
	switch {
	case had == nil || patient.Dead:
		return game.Refuse(rule, "%s has no %s to mend", patient.Name, a.Item)
	case a.Verb == Treat && patient == c:
		return game.Refuse(rule, "nobody can treat themselves; have someone else do it")
	case a.Verb == QuickFix && had.Fixed():
		return game.Refuse(rule, "%s's %s is already patched for today", patient.Name, a.Item)
	case len(dvs) == 0:
		return game.Refuse(rule, "%s has no Quick Fix; it needs a Treatment", a.Item)
	case !f.bestSkill(c, a, dvs):
		return game.Refuse(rule, "%s takes %s, which %s does not have; find a Medtech", a.Item, names.Or(slices.Sorted(maps.Keys(dvs))), c.Name)
	case f.Fighting():
		return f.canReach(c, a, stage.Reach)
	}
	return nil
}

func (f *Fight) beginMending(c *Combatant, a *Action) {
	if a.Count = Minute / secondsInRound; a.Verb == Treat {
		a.Count = 4 * Hour / secondsInRound
	}
	f.attempt(c, a)
}

func (f *Fight) mend(_ *Combatant, a *Action) {
	patient := f.Who(a.Target)
	if had := patient.injury(a.Item); had != nil && a.Verb == QuickFix && len(f.Catalog.Injuries.Must(a.Item).Treatment) > 0 {
		had.FixedUntil = f.midnight()
		f.refresh(patient)
		f.log.Show("Its effect is gone for the rest of the day")
		return
	}
	f.cure(patient, a.Item)
	f.log.Show("It is gone for good")
}

// UseOf returns what happens when a combatant uses an item or an implant, or nil if that is up to the GM.
func (f *Fight) UseOf(c *Combatant, name string) *content.Use {
	if gear := f.Catalog.Gear.Must(name); gear != nil && c.Item(name) != nil {
		return gear.Use
	}
	if ware := f.Catalog.Cyberware.Must(name); slices.Contains(c.Implants, ware) {
		return ware.Use
	}
	return nil
}

func (f *Fight) canUse(c *Combatant, a *Action) error {
	a.Target = cmp.Or(a.Target, c.ID)
	target, use := f.Who(a.Target), f.UseOf(c, a.Item)
	switch gear := f.Catalog.Gear.Must(a.Item); {
	case use == nil && gear != nil && gear.Drug:
		return game.Refuse("Use an Object", "%s has no %s left; make or buy some", c.Name, a.Item)
	case use == nil:
		return nil
	case gear == nil && target != c:
		return game.Refuse("Cyberware", "%s only works on whoever it is in", a.Item)
	case target.Is(use.Cooldown):
		return f.Forbid("Use an Object", "%s cannot have %s again yet; wait until %q ends", target.Name, a.Item, use.Cooldown)
	case len(use.Heals) > 0 && f.State(target) >= MortallyWounded:
		return f.Forbid("Use an Object", "%s does nothing for the mortally wounded; stabilize %s first", a.Item, target.Name)
	}
	return f.canReach(c, a, stage.Reach)
}

func (f *Fight) use(c *Combatant, a *Action) {
	target, use := f.Who(a.Target), f.UseOf(c, a.Item)
	if target == c {
		f.log.Say(game.Plain, "%s uses %s.", c.Name, a.Item)
	} else {
		f.log.Say(game.Plain, "%s uses %s on %s.", c.Name, a.Item, target.Name)
	}
	if use == nil {
		return
	}
	if gear := f.Catalog.Gear.Must(a.Item); gear != nil && gear.Drug {
		c.AddItem(a.Item, -1)
	}
	healed := 0
	for _, name := range use.Heals {
		stat, _ := name.Stat()
		healed += f.Stat(target, stat)
	}
	if before := target.HP; healed > 0 {
		target.HP = min(target.MaxHP, target.HP+healed)
		f.log.Confide(target.Secret(), "up to %d; HP %d → %d", healed, before, target.HP)
	}
	if use.Detoxifies {
		f.lift(target, func(known *content.Condition) bool { return known.Poison })
	}
	for _, condition := range [...]string{use.Condition, use.Cooldown} {
		if condition != "" {
			f.put(target, Condition{Name: condition})
		}
	}
}
