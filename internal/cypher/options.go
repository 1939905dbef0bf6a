package cypher

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/stage"
)

// offers collects what one combatant can do. Whether it may is always asked of the fight.
type offers struct {
	stage.Menu
	g      *Game
	c      *fight.Combatant
	prompt string
}

func (g *Game) offers(c *fight.Combatant, prompt string) *offers {
	return &offers{Menu: stage.Menu{Name: line.Quote(c.Name)}, g: g, c: c, prompt: prompt}
}

func (g *Game) options(v game.Viewer, c *fight.Combatant) []game.Option {
	o := g.offers(c, "")
	o.Fill("Attack", o.attacks)
	o.Fill("Move", o.movement)
	o.Fill("Teamwork", o.teamwork)
	if c.PC != nil {
		o.Fill("Tasks", o.tasks)
		o.Fill("Abilities and cyphers", o.powers)
		o.Fill("Healing", o.healing)
		o.Fill("Equipment", o.equipment)
		o.Fill("Advance", o.advances)
	}
	if o.RefuseAll(stage.CheckBuild(v, &c.Figure, g.Faults(c))); v.GM {
		o.Fill(stage.GMGroup, o.corrections)
	}
	return o.List
}

func (o *offers) can(a fight.Action) error {
	a.Actor, a.Prompt = o.c.ID, o.prompt
	return o.g.Can(a)
}

// offer adds an action, which is shown with the reason if it is refused.
func (o *offers) offer(label, words string, a fight.Action, fields ...game.Field) {
	o.Act(label, words, o.can(a), fields...)
}

func (o *offers) judge(a fight.Action) func(game.ID) error {
	return func(id game.ID) error {
		a.Target = id
		return o.can(a)
	}
}

// npcs makes the field for whom a player character rolls against.
func (o *offers) npcs(a fight.Action) game.Field {
	return game.Choose("Target", slices.DeleteFunc(o.g.Others(&o.c.Figure, o.judge(a)), func(choice game.Choice) bool {
		return slices.ContainsFunc(o.g.Here(), func(c *fight.Combatant) bool { return c.Name == choice.Label && c.PC != nil })
	})...)
}

func (o *offers) attacks() {
	o.interceptions()
	if o.c.PC == nil {
		targets := game.Choose("Target", o.g.Others(&o.c.Figure, o.judge(fight.Action{Verb: fight.Attack}))...)
		o.Act("Attack", "attack", nil, append([]game.Field{targets, game.Choose("Wound", game.Words(content.Severities[:]...)...).After("wound").Rarely()}, steps()...)...)
		return
	}
	for _, name := range o.g.weapons(o.c) {
		a, stats := fight.Action{Verb: fight.Attack, Item: name}, speed
		fields := []game.Field{o.npcs(a).Before("with " + line.Quote(name))}
		if weapon := o.g.Catalog.Items.Must(name); weapon.Range == "" || weapon.Plain {
			fields, stats = append(fields, game.Toggle("Use Might instead of Speed", "might").Rarely()), physical
		}
		o.Act(name, "attack", nil, append(o.push(a, stats, fields...), o.damaging(a, stats)...)...)
	}
}

func (o *offers) movement() {
	o.Act("Move", "move", o.g.CanStir(o.c), o.g.CourseFields(&o.c.Figure)...)
	if o.can(fight.Action{Verb: fight.Join}) == nil {
		o.Act("Join the fight", "join", nil)
	}
}

const (
	taskLabel    = "Task"
	recoverLabel = "Recover"
	usualLevel   = 3
)

// skill makes the field for a skill, with the character's own first.
func (o *offers) skill() game.Field {
	skill := game.Choose("Skill", game.Names(skills(o.c)...)...).After("skill").OrNot()
	for i := range skill.Choices {
		skill.Choices[i].Hint = character.Rank(o.c.Training(skill.Choices[i].Label))
	}
	skill.Choices = append(skill.Choices, game.Names(slices.DeleteFunc(o.g.Catalog.Skills.Names(), func(name string) bool { return o.c.Training(name) != 0 })...)...)
	return skill
}

func (o *offers) tasks() {
	fields := o.push(fight.Action{Verb: fight.Task}, content.Stats[:], game.Choose("Pool", game.Words(content.Stats[:]...)...), game.Number("Difficulty", usualLevel, 0, character.MaxLevel).After("difficulty"), o.skill())
	if allies := nameChoices(o.comrades()); len(allies) > 0 {
		fields = append(fields, game.Choose("A complementary task for", allies...).After("helping").Rarely())
	}
	o.offer(taskLabel, "task", fight.Action{Verb: fight.Task, Stat: content.Might}, append(fields, game.Text("The task, if retrying matters").After("for").Rarely())...)
	if !o.g.Fighting() {
		a := fight.Action{Verb: fight.Initiative, Skill: content.Initiative}
		o.offer("Get ready for initiative", "initiative", a, o.push(a, speed)...)
	}
	o.offer("Intrude for 1 XP", "intrude", fight.Action{Verb: fight.Intrude}, game.Text("What happens"))
}

func (o *offers) powers() {
	for i, power := range o.g.Powers(o.c) {
		if power.Use != "" && slices.Index(o.g.Powers(o.c), power) == i {
			first := len(o.List)
			o.power(power)
			o.List[first].Hint = strings.TrimSpace(power.Text + " " + power.Reminder)
		}
	}
	for _, active := range o.c.Active {
		if o.can(fight.Action{Verb: fight.Stop, Item: active.Name}) == nil {
			o.Act("Stop "+active.Name, "stop "+line.Quote(active.Name), nil)
		}
	}
}

func (o *offers) power(power *content.Power) {
	a, words := fight.Action{Verb: fight.Use, Item: power.Name}, "use "+line.Quote(power.Name)
	switch {
	case power.Attack != nil:
		target, stats, aimed := o.npcs(a).After("on"), []content.Stat{power.Attack.Stat}, a
		target.Optional, aimed.Difficulty = o.can(a) == nil, 1
		fields := o.push(aimed, stats)
		if power.Attack.Damage > 0 {
			fields = append(fields, o.damaging(aimed, stats)...)
		}
		o.Act(power.Name, words, nil, append([]game.Field{target}, fields...)...)
		level := game.Number("Its level", usualLevel, 1, character.MaxLevel).After("difficulty")
		o.offer(power.Name+" on an object", words, aimed, append([]game.Field{level}, fields...)...)
	case power.Handler == content.TrainDay:
		all := o.g.Catalog.Skills.Names()
		o.Act(power.Name, words, nil, game.Choose("Skill", game.Judged(game.Names(all...), func(i int) error {
			a.Skill = all[i]
			return o.can(a)
		})...).After("skill"))
	case power.Handler == content.FindItem:
		o.offer(power.Name, words, a, game.Text("What you find").After("for"))
	case len(power.Pools) > 1:
		o.Act(power.Name, words, nil, game.Choose("Pay with", game.Judged(game.Words(power.Pools...), func(i int) error {
			a.Stat = power.Pools[i]
			return o.can(a)
		})...))
	case fight.TakesEffort(power):
		o.offer(power.Name, words, a, o.effort("Effort, for what the GM allows", "effort", a, power.Pools).Rarely())
	default:
		o.offer(power.Name, words, a)
	}
}

func (o *offers) healing() {
	lengths := func(verb fight.Verb, recoveries []content.Until) []game.Field {
		choices := game.Judged(game.Words(recoveries...), func(i int) error { return o.can(fight.Action{Verb: verb, Recovery: recoveries[i]}) })
		fields := []game.Field{game.Choose("How long", choices...)}
		if o.c.Wounds[0] > 0 && o.c.Wounds[1] > 0 {
			fields = append(fields, game.Toggle("Clear the minor wounds in place of a moderate one", "minor"))
		}
		if o.c.Wounds[content.Major.Index()] > 0 {
			fields = append(fields, o.effort("Effort to sleep off a major wound", "effort", fight.Action{Verb: fight.Mend}, might))
		}
		return fields
	}
	o.Act(recoverLabel, "recover", nil, lengths(fight.Recover, content.Recoveries[:])...)
	o.Act("Rest without a recovery", "rest", nil, lengths(fight.Rest, content.Recoveries[1:])...)
	rallies := game.Judged(game.Words(content.Severities[:]...), func(i int) error {
		return o.can(fight.Action{Verb: fight.Rally, Severity: content.Severities[i]})
	})
	var treatments []game.Choice
	for i, severity := range content.Severities {
		rallies[i].Hint = fmt.Sprintf("%d Might", fight.RallyCost(severity))
		for _, patient := range o.g.Here() {
			if patient.Wounds[i] > 0 && !patient.Foe {
				treatments = append(treatments, game.Choice{
					Label: fmt.Sprintf("%s's %s wound", patient.Name, severity), Words: line.Quote(patient.Name) + " " + string(severity),
					Hint: o.g.TreatmentTime(patient, severity), Refused: game.Why(o.can(fight.Action{Verb: fight.Treat, Target: patient.ID, Severity: severity})),
				})
			}
		}
	}
	o.Act("Rally", "rally", nil, game.Choose("Wound", rallies...))
	o.Each("Treat", "treat", "Wound", treatments, o.push(fight.Action{Verb: fight.Treat, Skill: content.Healing}, intellect)...)
}

func (o *offers) equipment() {
	own := o.c.Possessions()
	each := func(label, words string, verb fight.Verb, items []string) {
		o.Each(label, words, "What", game.Judged(game.Names(items...), func(i int) error { return o.can(fight.Action{Verb: verb, Item: items[i]}) }))
	}
	if len(own) > 0 {
		// A cypher would be refused for anyone at their limit, who could still be given an item.
		sample := fight.Action{Verb: fight.Give, Item: own[max(0, slices.IndexFunc(own, o.c.Owns))]}
		o.Each("Give", "give", "What", game.Names(own...), game.Choose("To whom", o.g.Others(&o.c.Figure, o.judge(sample))...).After("to"))
	}
	each("Discard", "discard", fight.Discard, own)
	var spoils []game.Choice
	for _, other := range o.g.Here() {
		for _, item := range loot(game.Viewer{}, other) {
			spoils = append(spoils, game.Choice{
				Label: other.Name + "'s " + item, Words: line.Quote(item) + " from " + line.Quote(other.Name),
				Refused: game.Why(o.can(fight.Action{Verb: fight.Take, Target: other.ID, Item: item})),
			})
		}
	}
	o.Each("Loot", "take", "What", spoils)
	if o.g.Fighting() {
		return
	}
	each("Buy", "buy", fight.Buy, slices.DeleteFunc(o.g.Catalog.Items.Names(), func(name string) bool { return o.g.Catalog.Items.Must(name).Price == "" }))
	each("Put on armor", "wear", fight.Wear, slices.DeleteFunc(own, func(name string) bool { return o.can(fight.Action{Verb: fight.Wear, Item: name}) != nil }))
	if o.c.Worn != "" {
		o.offer("Take off armor", "wear none", fight.Action{Verb: fight.Wear})
	}
}
