package fight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

const (
	maxSteps = 10
	// MostEffort is the highest Effort, with the Superheroics of the highest rank.
	MostEffort = character.MaxEffort + 5
)

// A likelyRoll returns the roll that a form is for, as far as that is known, and the Pools that it may draw on.
type likelyRoll func(*draft) (Action, []content.Stat)

// rollFrom is a likelyRoll of the draft's own action, with a skill if that is known.
func rollFrom(skill string, stats ...content.Stat) likelyRoll {
	return func(d *draft) (Action, []content.Stat) {
		return Action{Verb: d.Verb, Actor: d.Subject, Skill: skill}, stats
	}
}

func (d *draft) likelyRoll() (Action, []content.Stat) {
	a, stats := d.likely(d)
	if slices.Contains(stats, content.Speed) {
		a.Stat = content.Speed
	} else if len(stats) > 0 {
		a.Stat = stats[0]
	}
	return a, stats
}

var (
	effortField       = effort("effort", "Effort to ease", func(d *draft, n int) { d.Effort = n })
	optionEffortField = effort("option effort", "", func(d *draft, n int) { d.OptionEffort = n }).Rare()
	floorEffortField  = effort("floor effort", "Effort to raise the lowest roll", func(d *draft, n int) { d.FloorEffort = n }).Rare().If(mayHave(content.Floor))
	assetsField       = verb.Number("assets", "Assets", 0, maxSteps, func(d *draft, n int) { d.Assets = n }).Clause().Rare()

	optionField = verb.Name("option", "", func(d *draft, name string) { d.As = append(d.As, name) }, (*draft).options).After("as").Optional().Repeats()
	usingField  = verb.Name("using", "Using", func(d *draft, name string) { d.Using = append(d.Using, name) }, (*draft).powerNames).
			Called("ability or cypher").Of((*draft).name).Clause().Shown("ABILITY").Many().Hint(costOfUsing).
			Joined("%s: %s", optionField.Among((*draft).optionsOfLatest).Where((*draft).bringsLatest))
	givenField = verb.Entry("modifier", "Circumstances", func(d *draft, name string) { d.Given = append(d.Given, name) },
		func(d *draft) *pack.Collection[*content.Modifier] { return &d.Catalog.Modifiers }).After("given").Many().Rare().Among((*draft).circumstances).
		Hint(func(d *draft, name string) string { return text.Steps(d.Catalog.Modifiers.Must(name).Steps) })

	reasonField = verb.Quoted("reason", "Reason", func(d *draft, text string) { d.Mods[len(d.Mods)-1].Reason = text }).Optional()
	easeField   = steps("ease", "Steps eased, or hindered below 0", +1).Clause().Repeats().Rare()
	hinderField = steps("hinder", "", -1).Clause().Repeats()

	// powersField and push are the clauses that anything which takes powers has, and that any roll has.
	powersField = fields{usingField, optionField.Unlisted()}
	push        = fields{effortField, powersField, givenField, assetsField, floorEffortField.Unlisted(), payingField, easeField, hinderField, optionEffortField.Unlisted()}
)

// steps is a modifier. A negative number turns easing into hindering, or the other way.
func steps(id, label string, sign int) *verb.Value[draft, int] {
	return verb.Number(id, label, -maxSteps, maxSteps, func(d *draft, n int) { d.Mods = append(d.Mods, Mod{Steps: sign * n}) }).Then(reasonField.Rare())
}

// effort is a number in a line. A form offers each level, with what the action then costs from each Pool that it may draw on.
func effort(keyword, label string, set func(*draft, int)) *verb.Value[draft, int] {
	return verb.Number(keyword, label, 0, MostEffort, set).Clause().Among((*draft).levels).Hint(costOfEffort).
		Describe(func(d *draft, choice *view.Choice) { choice.Label = names.Count(d.Levels(), "level") })
}

// paidRoll is the likelyRoll with the power that it is a use of.
func (d *draft) paidRoll() (Action, []content.Stat) {
	a, stats := d.likelyRoll()
	if a.Verb == Use {
		a.Using = []string{a.Item}
	} else {
		a.Using = d.Using // which a follow-up's button has fixed
	}
	return a, stats
}

func (d *draft) levels() (levels []int) {
	a, stats := d.paidRoll()
	most := 0
	for _, a.Stat = range stats {
		most = max(most, d.EffortLimit(d.who(), &a))
	}
	for level := range min(most, MostEffort) {
		levels = append(levels, level+1)
	}
	return levels
}

func costOfEffort(d *draft, levels int) string {
	a, stats := d.paidRoll()
	a.Effort = levels
	return names.Or(names.Of(stats, func(stat content.Stat) string {
		a.Stat = stat
		return fmt.Sprintf("%d %s", d.Bill(d.who(), &a, stat, false).Total, names.Capital(stat))
	}))
}

// distinctPowers lists the character's powers, with a cypher that is had twice only once.
func (d *draft) distinctPowers() []*content.Power {
	all := d.Powers(d.who())
	distinct := all[:0]
	for _, power := range all {
		if !slices.Contains(distinct, power) {
			distinct = append(distinct, power)
		}
	}
	return distinct
}

func (d *draft) powerNames() []string {
	return names.Of(d.distinctPowers(), func(p *content.Power) string { return p.Name })
}

// options lists those of the powers that the line has named so far.
func (d *draft) options() (options []string) {
	for _, power := range d.distinctPowers() {
		if power.Name == d.Item || slices.Contains(d.Using, power.Name) {
			options = append(options, power.OptionNames()...)
		}
	}
	return options
}

func (d *draft) latestPower() *content.Power { return d.who().Power(d.Using[len(d.Using)-1]) }

func (d *draft) optionsOfLatest() []string { return verb.OrNone(d.latestPower().OptionNames()) }

func (d *draft) bringsLatest() bool {
	a, stats := d.likelyRoll()
	if len(d.As) > 0 {
		a.As = d.As
	}
	return d.brings(d.latestPower(), a, stats)
}

func costOfUsing(d *draft, name string) string {
	switch power := d.who().Power(name); {
	case !power.Recurs():
		return power.Priced(d.who().Price(power))
	case power.Grants.Brought.Cost > 0:
		return power.Priced(power.Grants.Brought.Cost)
	}
	return "free"
}

// brings reports whether a power can be part of an action, for some Pool, skill and circumstance that it may yet be given.
func (d *draft) brings(power *content.Power, a Action, stats []content.Stat) bool {
	c := d.who()
	if power.LeftToTable() { // a free one is as well used by itself
		return power.Cost > 0 && a.Verb != Wound && d.CanBring(c, &a, power) == nil
	}
	if !power.Enables() && !power.Recurs() || power.Name == a.Item {
		return false
	}
	trials := effect.List{{}}
	if granted := power.Granted(a.As...); granted != nil {
		trials = append(trials, granted.Effects...)
	}
	if power.Recurs() {
		trials = append(trials, power.Grants.Brought.Effects...)
	}
	return slices.ContainsFunc(trials, func(e effect.Effect) bool {
		trial := a
		trial.Effort = 1
		if a.Verb == Task {
			trial.Skill = cmp.Or(e.Skill, a.Skill)
			if own := c.TrainedSkills(); e.When.Has(content.Trained) && trial.Skill == "" && len(own) > 0 {
				trial.Skill = slices.MaxFunc(own, func(a, b string) int { return c.Training(a) - c.Training(b) })
			}
		}
		for _, modifier := range d.Catalog.Modifiers.All {
			if e.When&modifier.BringsTags != 0 {
				trial.Given = []string{modifier.Name}
			}
		}
		if len(c.Failed) > 0 {
			trial.Task = c.Failed[0]
		}
		targets := []game.ID{a.Target}
		if a.Verb == Attack { // what applies may depend on who it is, and how far
			for _, other := range d.Here() {
				targets = append(targets, other.ID)
			}
		}
		return slices.ContainsFunc(stats, func(stat content.Stat) bool {
			return slices.ContainsFunc(targets, func(target game.ID) bool {
				trial.Stat = stat
				trial.Target = target
				return target != c.ID && d.CanBring(c, &trial, power) == nil
			})
		})
	})
}

// mayHave tests whether a target has an effect now, or could get one from a power that is brought to the roll.
func mayHave(target effect.Target) func(*draft) bool {
	return func(d *draft) bool {
		a, stats := d.likelyRoll()
		return d.who().Bears(target) || slices.ContainsFunc(d.distinctPowers(), func(power *content.Power) bool {
			brought := power.Recurs() && slices.ContainsFunc(power.Grants.Brought.Effects, func(e effect.Effect) bool { return e.Target == target })
			return (brought || power.Gives(target)) && (power.Name == a.Item || d.brings(power, a, stats))
		})
	}
}

// circumstances lists the modifiers that could bear on the roll.
func (d *draft) circumstances() (list []string) {
	a, _ := d.likelyRoll()
	facts := d.Facts(d.who(), &a)
	if a.Verb == Attack && (d.isNPC() || d.who().Item(a.Item).Range != "") { // whether it is in melee may depend on its target
		facts |= content.Ranged
	}
	for _, modifier := range d.Catalog.Modifiers.All {
		if facts.Has(modifier.NeedsTags) && modifier.XP <= d.who().XP && (modifier.Steps != 0 || d.anyoneHeeds(modifier.BringsTags)) {
			list = append(list, modifier.Name)
		}
	}
	return list
}

// anyoneHeeds reports whether an effect on anyone here depends on one of some facts.
func (f *Fight) anyoneHeeds(facts effect.Tags) bool {
	return slices.ContainsFunc(f.Here(), func(c *Combatant) bool {
		return slices.ContainsFunc(c.effects, func(e effect.Effect) bool { return (e.When|e.Unless)&facts != 0 })
	})
}
