package cypher

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

func (o *offers) powers() {
	for _, power := range o.distinctPowers() {
		if power.Use != "" {
			first := len(o.List)
			o.power(power)
			for i := range o.List[first:] {
				o.List[first+i].Hint = strings.TrimSpace(power.Text + " " + power.Reminder)
			}
			o.lateHelp(power)
		}
	}
	for _, active := range o.c.Active {
		if o.can(fight.Action{Verb: fight.Stop, Item: active.Name}) == nil {
			var fields []game.Field
			if after := o.g.Aftermath(&active); after != nil && len(after.Conditions) > 1 {
				fields = append(fields, game.Choose("It leaves you", game.Names(after.Conditions...)...).After("as"))
			}
			o.Act("Stop "+active.Name, "stop "+line.Quote(active.Name), nil, fields...)
		}
	}
}

// distinctPowers lists the character's powers, with a cypher that is had twice only once.
func (o *offers) distinctPowers() []*content.Power {
	if o.known == nil {
		powers := o.g.Powers(o.c)
		o.known = powers[:0]
		for _, power := range powers {
			if !slices.Contains(o.known, power) {
				o.known = append(o.known, power)
			}
		}
	}
	return o.known
}

// optionField returns the field for a choice among a power's options, if it has any.
func optionField(power *content.Power) []game.Field {
	if len(power.Options) == 0 {
		return nil
	}
	return []game.Field{game.Choose("As", game.Names(power.OptionNames()...)...).After("as")}
}

// lateHelp offers a power for each ally's roll that it can still better the help with.
func (o *offers) lateHelp(power *content.Power) {
	if !power.Late || !power.Gives(content.HelpAssets) {
		return
	}
	for _, ally := range o.comrades() {
		if o.can(fight.Action{Verb: fight.React, Item: power.Name, Ally: ally.ID}) == nil {
			o.Act(power.Name+" for "+ally.Name+"'s roll", "react with "+line.Quote(power.Name)+" for "+line.Quote(ally.Name), nil)
		}
	}
}

// purchases returns the fields for what the option Effort of a power with no roll is spent on.
func (o *offers) purchases(power *content.Power) (fields []game.Field) {
	if power.Marks() {
		foes := o.npcs(fight.Action{Verb: fight.Use, Item: power.Name, Push: fight.Push{Effort: 1}})
		fields = append(fields, game.Choose("The foe, with Effort", foes.Choices...).After("on").Rarely())
	}
	if power.PerEffort.Skills == 0 {
		return fields
	}
	trains := power.Handler == content.TrainDay
	fit := game.Names(slices.DeleteFunc(o.g.Catalog.Skills.Names(), func(name string) bool {
		return o.g.Catalog.Skills.Must(name).Combat || trains && o.c.Training(name) > 0
	})...)
	return append(fields, game.Choose("More skills, with Effort", fit...).After("also").Several().Rarely())
}

func (o *offers) power(power *content.Power) {
	a := fight.Action{Verb: fight.Use, Actor: o.c.ID, Item: power.Name, Push: fight.Push{As: power.OptionNames()}}
	switch {
	case o.g.Invoking(o.c, power):
		o.offer("Call on "+power.Name, useWords(power), fight.Action{Verb: fight.Use, Item: power.Name})
	case power.Attack != nil:
		o.assault(power, a)
	default:
		o.unaimed(power.Name, power, a)
	}
}

func useWords(power *content.Power) string { return "use " + line.Quote(power.Name) }

// unaimed offers a use of a power that makes no attack.
func (o *offers) unaimed(label string, power *content.Power, a fight.Action) {
	var fields []game.Field
	if power.NeedsOption() { // or else the options are for its hit
		fields = optionField(power)
	}
	var refusal error
	switch all := o.g.Catalog.Skills.Names(); {
	case power.To != content.ToSelf:
		receivers := o.receivers(power, a)
		fields = append(fields, receivers)
		if o.c.MostTargets(power, 1) > 1 {
			fields = append(fields, o.more(receivers))
		}
	case power.Handler == content.TrainDay:
		fields = append(fields, game.Choose("Skill", game.Judged(game.Names(all...), func(i int) error {
			a.Skill = all[i]
			return o.can(a)
		})...).After("skill"))
	case len(power.Pools) > 1:
		fields = append(fields, o.payment(power, a))
	default:
		refusal = o.can(a)
	}
	if power.Heals != nil && !power.Heals.All && len(power.Heals.Prices) == 0 {
		treated := slices.DeleteFunc(slices.Clone(content.Severities[:]), func(s content.Severity) bool { return !power.Heals.Treats(s) })
		fields = append(fields, game.Choose("Which wound", game.Words(treated...)...).OrNot())
	}
	if power.Handler == content.FindItem || power.Summons != nil {
		fields = append(fields, game.Text("Its name").After("for").OrNot())
	}
	if fight.TakesEffort(power) {
		fields = append(fields, o.effort("Effort for its options", "effort", a, power.Pools).Rarely())
	}
	o.Act(label, useWords(power), refusal, append(fields, o.purchases(power)...)...)
}

// payment makes the field for which Pool pays for a power, with the cheapest first.
func (o *offers) payment(power *content.Power, a fight.Action) game.Field {
	cost := func(stat content.Stat) int {
		use := a
		use.Stat, use.Using = stat, []string{power.Name}
		return o.g.Bill(o.c, &use, stat, false).Total
	}
	pools := slices.SortedStableFunc(slices.Values(power.Pools), func(x, y content.Stat) int { return cost(x) - cost(y) })
	choices := game.Words(pools...)
	for i, stat := range pools {
		a.Stat = stat
		choices[i].Hint, choices[i].Refused = names.Count(cost(stat), "point"), game.Why(o.can(a))
	}
	return game.Choose("Pay with", choices...)
}

func (o *offers) receivers(power *content.Power, a fight.Action) game.Field {
	receivers := o.comrades()
	if power.To == content.ToAnyone {
		receivers = slices.Insert(receivers, 0, o.c)
	}
	return game.Choose("On whom", game.Judged(nameChoices(receivers), func(i int) error {
		a.Ally = receivers[i].ID
		return o.can(a)
	})...).After("on")
}
