package cypher

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/text"
)

// The Pools that a roll may draw on.
var (
	might     = []content.Stat{content.Might}
	speed     = []content.Stat{content.Speed}
	intellect = []content.Stat{content.Intellect}
	physical  = []content.Stat{content.Speed, content.Might}
)

// effort offers each level, with what the action then costs from each Pool that it may draw on.
func (o *offers) effort(label, lead string, a fight.Action, stats []content.Stat) game.Field {
	field := game.Choose(label).After(lead).OrNot()
	if a.Verb == fight.Use {
		a.Using = []string{a.Item}
	}
	most := 0
	for _, a.Stat = range stats {
		most = max(most, o.g.EffortLimit(o.c, &a))
	}
	for a.Effort = 1; a.Effort <= min(most, mostEffort); a.Effort++ {
		costs := names.Of(stats, func(stat content.Stat) string {
			a.Stat = stat
			return fmt.Sprintf("%d %s", o.g.Bill(o.c, &a, stat, false).Total, names.Capital(stat))
		})
		field.Choices = append(field.Choices, game.Choice{Label: names.Count(a.Effort, "level"), Words: strconv.Itoa(a.Effort), Hint: names.Or(costs)})
	}
	return field
}

func steps() []game.Field {
	return []game.Field{game.Number("Steps eased, or hindered below 0", 0, -maxSteps, maxSteps).After("ease").Rarely(), game.Reason()}
}

// brings reports whether a power can be part of an action, for some Pool, skill and circumstance that it may yet be given.
func (o *offers) brings(power *content.Power, a fight.Action, stats []content.Stat) bool {
	if power.LeftToTable() { // a free one is as well used by itself
		return power.Cost > 0 && a.Verb != fight.Wound && o.g.CanBring(o.c, &a, power) == nil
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
		if a.Verb == fight.Task {
			trial.Skill = cmp.Or(e.Skill, a.Skill)
			if own := skills(o.c); e.When.Has(content.Trained) && trial.Skill == "" && len(own) > 0 {
				trial.Skill = slices.MaxFunc(own, func(a, b string) int { return o.c.Training(a) - o.c.Training(b) })
			}
		}
		for _, modifier := range o.g.Catalog.Modifiers.All {
			if e.When&modifier.BringsTags != 0 {
				trial.Given = []string{modifier.Name}
			}
		}
		if len(o.c.Failed) > 0 {
			trial.Task = o.c.Failed[0]
		}
		targets := []game.ID{a.Target}
		if a.Verb == fight.Attack { // what applies may depend on who it is, and how far
			for _, other := range o.g.Here() {
				targets = append(targets, other.ID)
			}
		}
		return slices.ContainsFunc(stats, func(stat content.Stat) bool {
			return slices.ContainsFunc(targets, func(target game.ID) bool {
				trial.Stat, trial.Target = stat, target
				return target != o.c.ID && o.g.CanBring(o.c, &trial, power) == nil
			})
		})
	})
}

// mayHave reports whether a target has an effect now, or could get one from a power that is brought to an action.
func (o *offers) mayHave(target effect.Target, a fight.Action, stats []content.Stat) bool {
	return o.c.Bears(target) || slices.ContainsFunc(o.distinctPowers(), func(power *content.Power) bool {
		return power.Gives(target) && (power.Name == a.Item || o.brings(power, a, stats))
	})
}

// using makes the field for the powers that can be part of an action, once for each of their options.
func (o *offers) using(a fight.Action, stats []content.Stat) game.Field {
	using := game.Choose("Using").After("using").Several()
	for _, power := range o.distinctPowers() {
		add := func(label, more string) {
			using.Choices = append(using.Choices, game.Choice{Label: label, Words: line.Quote(power.Name) + more, Hint: o.costOf(power)})
		}
		if len(power.Options) == 0 && o.brings(power, a, stats) {
			add(power.Name, "")
		}
		for _, option := range power.Options {
			chosen := a
			chosen.As = []string{option.Name}
			if o.brings(power, chosen, stats) {
				add(power.Name+": "+option.Name, " as "+line.Quote(option.Name))
			}
		}
	}
	return using
}

func (o *offers) costOf(power *content.Power) string {
	switch {
	case power.Recurs() && power.Grants.Brought.Cost > 0:
		return priced(power, power.Grants.Brought.Cost)
	case power.Recurs():
		return "free"
	}
	return priced(power, o.c.Price(power))
}

// given makes the field for the circumstances that could bear on an action.
func (o *offers) given(a fight.Action) game.Field {
	given := game.Choose("Circumstances").After("given").Several().Rarely()
	facts := o.g.Facts(o.c, &a)
	if a.Verb == fight.Attack && o.mayShoot(a) { // whether it is in melee may depend on its target
		facts |= content.Ranged
	}
	for _, modifier := range o.g.Catalog.Modifiers.All {
		if facts.Has(modifier.NeedsTags) && modifier.XP <= o.c.XP {
			given.Choices = append(given.Choices, game.Choice{Label: modifier.Name, Words: line.Quote(modifier.Name), Hint: text.Steps(modifier.Steps)})
		}
	}
	return given
}

func (o *offers) mayShoot(a fight.Action) bool {
	return o.c.PC == nil || o.c.Item(a.Item).Range != ""
}

// push appends the fields that any roll has.
func (o *offers) push(a fight.Action, stats []content.Stat, fields ...game.Field) []game.Field {
	a.Stat = stats[0]
	if slices.Contains(stats, content.Speed) {
		a.Stat = content.Speed
	}
	fields = append(fields, o.effort("Effort to ease", "effort", a, stats), o.using(a, stats), o.given(a), game.Number("Assets", 0, 0, maxSteps).After("assets").Rarely())
	if o.mayHave(content.Floor, a, stats) {
		fields = append(fields, o.effort("Effort to raise the lowest roll", "floor effort", a, stats).Rarely())
	}
	return append(fields, steps()...)
}

// damaging returns the fields that put Effort into an attack's damage.
func (o *offers) damaging(a fight.Action, stats []content.Stat) []game.Field {
	fields := []game.Field{o.effort("Effort for more damage", "damage effort", a, stats)}
	if slices.ContainsFunc(o.distinctPowers(), func(p *content.Power) bool {
		return p.PerEffort.Rounds > 0 && a.Verb == fight.Attack && o.brings(p, a, stats)
	}) {
		fields = append(fields, o.effort("Effort for more rounds of an effect", "option effort", a, stats).Rarely())
	}
	if o.mayHave(content.FreeEffort, a, stats) {
		fields = append(fields, game.Number("Free levels for more damage", 0, 0, character.MaxEffort).After("free damage").Rarely())
	}
	return fields
}
