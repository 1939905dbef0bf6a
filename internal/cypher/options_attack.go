package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

func (o *offers) attacks() {
	o.interceptions()
	if o.c.PC == nil {
		o.npcAttacks()
		return
	}
	for _, name := range o.g.weapons(o.c) {
		a, stats := fight.Action{Verb: fight.Attack, Actor: o.c.ID, Item: name}, speed
		fields := []game.Field{o.npcs(a).Before("with " + line.Quote(name))}
		switch weapon := o.c.Item(name); {
		case weapon.Area:
			fields = append(fields, o.more(fields[0]))
		case weapon.Range == "" && o.c.Edge(content.Might) > o.c.Edge(content.Speed): // Might is then the usual choice
			stats = []content.Stat{content.Might, content.Speed}
			fields = append(fields, game.Choose("Pool", game.Words(stats...)...))
		case weapon.Range == "" || weapon.Plain:
			fields, stats = append(fields, game.Toggle("Use Might instead of Speed", "might").Rarely()), physical
		}
		o.Act(name, "attack", nil, append(o.push(a, stats, fields...), o.damaging(a, stats)...)...)
	}
}

func (o *offers) npcAttacks() {
	targets := game.Choose(targetLabel, o.g.Others(&o.c.Figure, o.judge(fight.Action{Verb: fight.Attack}))...)
	o.Act("Attack", "attack", nil, append([]game.Field{
		targets, o.given(fight.Action{Verb: fight.Attack, Actor: o.c.ID}),
		game.Choose("Also in the area", targets.Choices...).After("and").Several().Rarely(), game.Toggle("An area attack", "area").Rarely(),
		severityField("Wound").After("wound").Rarely(),
		poolField("Cannot be dodged or blocked, only resisted with").After("against").Rarely(),
	}, steps()...)...)
	o.Act("Attack a Pool", "attack", nil, targets, poolField("Resisted with").After("against"),
		game.Number("Damage", o.c.NPC.Level, 1, character.MaxPoints).After("damage"), poolField("To which Pool"))
}

// attackPowers repeats beside the weapons each power on offer that attacks.
func (o *offers) attackPowers() {
	for _, option := range o.List {
		if power := o.c.Power(option.Label); option.Group != powersGroup || power == nil || power.Attack == nil {
			continue
		}
		if takesTarget(option) || option.Refused != "" {
			option.Key, option.Group = o.Group+"/"+option.Key, o.Group
			o.List = append(o.List, option)
		}
	}
}

func takesTarget(option game.Option) bool {
	return len(option.Fields) > 0 && option.Fields[0].Label == targetLabel
}

// assault offers a power's attack apart from any other use that it has, so that nobody spends it on nothing by missing a tap.
func (o *offers) assault(power *content.Power, a fight.Action) {
	target, stats, aimed := o.npcs(a).After("on"), []content.Stat{power.Attack.Stat}, a
	aimed.Difficulty = 1
	targets, fields := []game.Field{target}, o.push(aimed, stats, optionField(power)...)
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
	words := useWords(power)
	unaimed := !power.NeedsTarget() && (power.Attack.Optional || o.can(a) == nil)
	inReach := slices.ContainsFunc(target.Choices, func(c game.Choice) bool { return c.Refused == "" })
	if unaimed && !inReach && (power.Arms() || len(target.Choices) == 0) {
		o.unaimed(power.Name, power, a)
	} else {
		o.Act(power.Name, words, nil, append(targets, fields...)...)
		if unaimed {
			o.unaimed(power.Name+" with no target", power, a)
		}
	}
	if power.Attack.Optional { // the rest attack an object as they do anyone, once the GM has added it
		level := game.Number("Its level", usualLevel, 1, character.MaxLevel).After("difficulty")
		name := game.Text("What it is").After("for").OrNot()
		o.offer(power.Name+" on an object", words, aimed, append([]game.Field{level, name}, fields...)...)
	}
}
