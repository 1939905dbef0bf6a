package cypher

import (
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
	for a.Effort = 1; a.Effort <= o.c.PC.Effort; a.Effort++ {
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

// brings reports whether a power can be part of an action, for some Pool and skill that it may yet be given.
func (o *offers) brings(power *content.Power, a fight.Action, stats []content.Stat) bool {
	return power.Enables() && power.Name != a.Item && slices.ContainsFunc(power.Grants.Effects, func(e effect.Effect) bool {
		if a.Verb == fight.Task {
			a.Skill = e.Skill
		}
		return slices.ContainsFunc(stats, func(stat content.Stat) bool {
			a.Stat = stat
			return o.g.CanBring(o.c, &a, power) == nil
		})
	})
}

// mayHave reports whether a power that is in effect, or could be brought to an action, gives a target.
func (o *offers) mayHave(target effect.Target, a fight.Action, stats []content.Stat) bool {
	return slices.ContainsFunc(o.c.Active, func(active fight.Active) bool {
		power := o.g.Catalog.Power(active.Name)
		return power != nil && power.Gives(target)
	}) || slices.ContainsFunc(o.g.Powers(o.c), func(power *content.Power) bool {
		return power.Gives(target) && (power.Name == a.Item || o.brings(power, a, stats))
	})
}

// push appends the fields that any roll has.
func (o *offers) push(a fight.Action, stats []content.Stat, fields ...game.Field) []game.Field {
	using, powers := game.Choose("Using").After("using").OrNot(), o.g.Powers(o.c)
	for i, power := range powers {
		if slices.Index(powers, power) == i && o.brings(power, a, stats) {
			using.Choices = append(using.Choices, game.Choice{Label: power.Name, Words: line.Quote(power.Name), Hint: costOf(power)})
		}
	}
	fields = append(fields, o.effort("Effort to ease", "effort", a, stats), using, game.Number("Assets", 0, 0, maxSteps).After("assets").Rarely())
	if o.mayHave(content.Floor, a, stats) {
		fields = append(fields, o.effort("Effort to raise the lowest roll", "floor effort", a, stats).Rarely())
	}
	return append(fields, steps()...)
}

// damaging returns the fields that put Effort into an attack's damage.
func (o *offers) damaging(a fight.Action, stats []content.Stat) []game.Field {
	fields := []game.Field{o.effort("Effort for +3 damage", "damage effort", a, stats)}
	if o.mayHave(content.FreeEffort, a, stats) {
		fields = append(fields, game.Number("Free levels for +3 damage", 0, 0, character.MaxEffort).After("free damage").Rarely())
	}
	return fields
}
