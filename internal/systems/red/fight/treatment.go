package fight

import (
	"maps"
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// The ways to mend a Critical Injury.
const (
	QuickFix Verb = "quick fix"
	Treat    Verb = "treat"
)

var (
	injuryField = verb.Entry("injury", "Injury", setItem, func(d *draft) *pack.Collection[*content.Injury] { return &d.Catalog.Injuries })

	quickFixAction = action{
		ID: QuickFix, Label: "Quick Fix", Tab: medicineTab,
		Fields: fields{
			scene.Character("target", "Injury", setTarget).Among((*draft).injured).Joined("%s's %s", injuryField.Among((*draft).targetsInjuries)).IfAny(),
			extraTimeField, rolls,
		},
		Cost: anAction, Check: (*Fight).canMend, Do: (*Fight).beginMending, Succeeds: (*Fight).mend,
	}
	treatAction = action{
		ID: Treat, Label: "Treat", Tab: medicineTab, Fields: quickFixAction.Fields,
		Cost: betweenFights, Check: (*Fight).canMend, Do: (*Fight).beginMending, Succeeds: (*Fight).mend,
	}
)

func (d *draft) injured() []game.ID {
	return d.Those(func(c *Combatant) bool { return !c.Dead && len(c.Injuries) > 0 })
}

func (d *draft) targetsInjuries() []string {
	return names.Of(d.target().Injuries, func(i Injury) string { return i.Name })
}

// bestSkill sets the action's skill and DV to whichever gives the best chance, of those that the
// combatant may use. It reports whether there is one.
func (f *Fight) bestSkill(c *Combatant, a *Action, dvs map[string]int) bool {
	best := math.MinInt
	for _, name := range slices.Sorted(maps.Keys(dvs)) {
		if f.Catalog.Skills.Must(name).Role != "" && f.Level(c, name) == 0 {
			continue
		}
		if margin := f.SkillSum(c, name, 0, nil, false).Total - dvs[name]; margin > best {
			best = margin
			a.Skill = name
			a.DV = dvs[name]
		}
	}
	return best > math.MinInt
}

// canMend judges both a Quick Fix and a Treatment. An injury with no Treatment of its own is treated with its Quick Fix.
func (f *Fight) canMend(c *Combatant, a *Action) error {
	const rule = "Healing a Critical Injury"
	patient, injury := f.Who(a.Target), f.Catalog.Injuries.Must(a.Item)
	dvs, had := injury.QuickFix, patient.injury(a.Item)
	a.Goal = text.ToQuickFix
	if a.Verb == Treat {
		a.Goal = text.ToTreat
	}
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
	}
	return f.canTouch(c, a)
}

func (f *Fight) beginMending(c *Combatant, a *Action) {
	a.Count = Turns(Minute)
	if a.Verb == Treat {
		a.Count = Turns(4 * Hour)
	}
	f.attempt(c, a)
}

func (f *Fight) mend(_ *Combatant, a *Action) {
	patient := f.Who(a.Target)
	if had := patient.injury(a.Item); had != nil && a.Verb == QuickFix && len(f.Catalog.Injuries.Must(a.Item).Treatment) > 0 {
		had.FixedUntil = f.midnight()
		f.refresh(patient)
		f.log.Remark("Its effect is gone for the rest of the day")
		return
	}
	f.cure(patient, a.Item)
	f.log.Remark("It is gone for good")
}
