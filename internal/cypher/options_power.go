package cypher

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

func (o *offers) powers() {
	for i, power := range o.g.Powers(o.c) {
		if power.Use != "" && slices.Index(o.g.Powers(o.c), power) == i {
			first := len(o.List)
			o.power(power)
			o.List[first].Hint = strings.TrimSpace(power.Text + " " + power.Reminder)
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
	a, words := fight.Action{Verb: fight.Use, Actor: o.c.ID, Item: power.Name, Push: fight.Push{As: power.OptionNames()}}, "use "+line.Quote(power.Name)
	if o.g.Invoking(o.c, power) {
		o.offer("Call on "+power.Name, words, fight.Action{Verb: fight.Use, Item: power.Name})
		return
	}
	var fields []game.Field
	if len(power.Options) > 0 {
		fields = append(fields, game.Choose("As", game.Names(power.OptionNames()...)...).After("as"))
	}
	if power.Attack != nil {
		o.assault(power, a, words, fields)
		return
	}
	var refusal error
	switch all := o.g.Catalog.Skills.Names(); {
	case power.To != content.ToSelf:
		receivers := o.receivers(power, a)
		if fields = append(fields, receivers); o.c.MostTargets(power, 1) > 1 {
			fields = append(fields, o.more(receivers))
		}
	case power.Handler == content.TrainDay:
		fields = append(fields, game.Choose("Skill", game.Judged(game.Names(all...), func(i int) error {
			a.Skill = all[i]
			return o.can(a)
		})...).After("skill"))
	case len(power.Pools) > 1:
		fields = append(fields, game.Choose("Pay with", game.Judged(game.Words(power.Pools...), func(i int) error {
			a.Stat = power.Pools[i]
			return o.can(a)
		})...))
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
	o.Act(power.Name, words, refusal, append(fields, o.purchases(power)...)...)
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

func (o *offers) assault(power *content.Power, a fight.Action, words string, choice []game.Field) {
	target, stats, aimed := o.npcs(a).After("on"), []content.Stat{power.Attack.Stat}, a
	target.Optional, aimed.Difficulty = o.can(a) == nil, 1
	targets, fields := []game.Field{target}, o.push(aimed, stats, choice...)
	if power.Attack.Area || o.c.MostTargets(power, 1) > 1 {
		targets = append(targets, o.more(target))
	}
	if or := power.Attack.Or; or != "" {
		fields = append(fields, game.Toggle("Use "+names.Capital(or)+" instead", string(or)).Rarely())
	}
	if power.Attack.Damage+power.Attack.EffortDamage > 0 {
		fields = append(fields, o.damaging(aimed, stats)...)
	}
	if fight.TakesEffort(power) {
		fields = append(fields, o.effort("Effort for its options", "option effort", aimed, stats).Rarely())
	}
	if power.To != content.ToSelf {
		fields = append(fields, game.Choose("For whom", nameChoices(o.comrades())...).After("on").Rarely())
	}
	if target.Optional && !slices.ContainsFunc(target.Choices, func(c game.Choice) bool { return c.Refused == "" }) {
		o.Act(power.Name, words, nil, choice...) // with nobody to aim at, there is no roll to push
	} else {
		o.Act(power.Name, words, nil, append(targets, fields...)...)
	}
	if power.Attack.Optional { // the rest attack an object as they do anyone, once the GM has added it
		level := game.Number("Its level", usualLevel, 1, character.MaxLevel).After("difficulty")
		o.offer(power.Name+" on an object", words, aimed, append([]game.Field{level}, fields...)...)
	}
}

// revisions are what can still be done about the latest rolls of a viewer's characters.
func (g *Game) revisions(v game.Viewer) (options []game.Option) {
	for _, c := range g.party() {
		if !v.Controls(c.ID) || g.CanRevise(c) != nil && !g.RerollsInitiative(c) {
			continue
		}
		o := g.offers(c, "")
		o.Fill(stage.RollGroup, o.revisions)
		for _, option := range o.List {
			if option.Refused == "" {
				option.Key, option.Label = c.Name+"/"+option.Key, c.Name+": "+option.Label
				options = append(options, option)
			}
		}
	}
	return options
}

func (o *offers) revisions() {
	if o.g.RerollsInitiative(o.c) {
		o.offerReroll("Reroll initiative")
		return
	}
	specials := game.Names(o.g.Catalog.Specials.Names()...)
	for i, special := range o.g.Catalog.Specials.All {
		specials[i].Hint, specials[i].Refused = special.Text, game.Why(o.can(fight.Action{Verb: fight.Choose, Special: special.Name}))
	}
	o.Each("Choose an effect", "choose", "In place of any extra damage", specials)
	if !o.c.Latest.Success {
		o.offerReroll("Reroll")
	}
	for i, power := range o.g.Powers(o.c) {
		if (power.Late || power.Rerolls()) && slices.Index(o.g.Powers(o.c), power) == i {
			o.offer(power.Name, "react with "+line.Quote(power.Name), fight.Action{Verb: fight.React, Item: power.Name, Push: fight.Push{As: power.OptionNames()}})
			if o.Hint(summaryOf(power)); len(power.Options) > 0 {
				o.List[len(o.List)-1].Fields = []game.Field{game.Choose("As", game.Names(power.OptionNames()...)...).After("as")}
			}
		}
	}
}

func (o *offers) offerReroll(what string) {
	label := what + " for 1 XP"
	if o.g.RerollsFree(o.c) {
		label = what + " for free"
	}
	if o.can(fight.Action{Verb: fight.Reroll}) == nil {
		o.Act(label, "reroll", nil)
	}
}
