package cypher

import (
	"fmt"
	"slices"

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
	if c.NPC.Object || c.Hidden {
		if v.GM {
			o.Fill(stage.GMGroup, o.corrections)
		}
		return o.List
	}
	o.Fill("Attack", o.attacks)
	o.Fill("Move", o.movement)
	o.Fill("Timing", o.timing)
	o.Fill("Teamwork", o.teamwork)
	if c.PC != nil {
		o.Fill("Tasks", o.tasks)
		o.Fill("Abilities and cyphers", o.powers)
		o.Fill("Attack", o.attackPowers)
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

// npcs makes the field for whom a player character rolls against. It leaves out the fallen, who pile up from fight to fight.
func (o *offers) npcs(a fight.Action) game.Field {
	return game.Choose(targetLabel, slices.DeleteFunc(o.g.Others(&o.c.Figure, o.judge(a)), func(choice game.Choice) bool {
		return slices.ContainsFunc(o.g.Here(), func(c *fight.Combatant) bool {
			return c.Name == choice.Label && (c.PC != nil || c.Down() && choice.Refused != "")
		})
	})...)
}

func (o *offers) attacks() {
	o.interceptions()
	if o.c.PC == nil {
		targets := game.Choose(targetLabel, o.g.Others(&o.c.Figure, o.judge(fight.Action{Verb: fight.Attack}))...)
		o.Act("Attack", "attack", nil, append([]game.Field{
			targets, o.given(fight.Action{Verb: fight.Attack, Actor: o.c.ID}),
			game.Choose("Also in the area", targets.Choices...).After("and").Several().Rarely(), game.Toggle("An area attack", "area").Rarely(),
			game.Choose("Wound", game.Words(content.Severities[:]...)...).After("wound").Rarely(),
			game.Choose("Cannot be dodged or blocked, only resisted with", game.Words(content.Stats[:]...)...).After("against").Rarely(),
		}, steps()...)...)
		o.Act("Attack a Pool", "attack", nil, targets, game.Choose("Resisted with", game.Words(content.Stats[:]...)...).After("against"),
			game.Number("Damage", o.c.NPC.Level, 1, character.MaxPoints).After("damage"), game.Choose("To which Pool", game.Words(content.Stats[:]...)...))
		return
	}
	for _, name := range o.g.weapons(o.c) {
		a, stats := fight.Action{Verb: fight.Attack, Actor: o.c.ID, Item: name}, speed
		fields := []game.Field{o.npcs(a).Before("with " + line.Quote(name))}
		if weapon := o.c.Item(name); weapon.Area {
			fields = append(fields, o.more(fields[0]))
		} else if weapon.Range == "" || weapon.Plain {
			fields, stats = append(fields, game.Toggle("Use Might instead of Speed", "might").Rarely()), physical
		}
		o.Act(name, "attack", nil, append(o.push(a, stats, fields...), o.damaging(a, stats)...)...)
	}
}

// attackPowers repeats beside the weapons each power on offer that attacks. There it always takes a target.
func (o *offers) attackPowers() {
	for _, option := range o.List {
		if power := o.c.Power(option.Label); power == nil || power.Attack == nil || option.Group == o.Group {
			continue
		}
		if option.Fields = slices.Clone(option.Fields); len(option.Fields) > 0 && option.Fields[0].Label == targetLabel {
			option.Fields[0].Optional = false
		} else if option.Refused == "" {
			continue
		}
		option.Key, option.Group = o.Group+"/"+option.Key, o.Group
		o.List = append(o.List, option)
	}
}

// more makes the field for further targets like those of another.
func (o *offers) more(first game.Field) game.Field {
	return game.Choose("And", first.Choices...).After("and").Several()
}

func (o *offers) timing() {
	o.offer("Act first", "act first", fight.Action{Verb: fight.ActFirst})
	o.Hint("A light attack or something as quick, ahead of everyone.")
	if o.g.Fighting() {
		o.offer("Act last", "act last", fight.Action{Verb: fight.ActLast})
		o.Hint("For a heavy weapon, a long run, or 2 more on a recovery.")
		o.offer("Delay", "delay", fight.Action{Verb: fight.Delay})
		o.Hint("Act at any later moment of this round.")
	}
}

func (o *offers) movement() {
	o.Act("Move", "move", o.g.CanStir(o.c), o.g.CourseFields(&o.c.Figure)...)
	if o.can(fight.Action{Verb: fight.Join}) == nil {
		o.Act("Join the fight", "join", nil)
	}
}

const (
	targetLabel  = "Target"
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
	skill.Choices = append(skill.Choices, game.Names(slices.DeleteFunc(o.g.skillNames(o.c), func(name string) bool { return o.c.Training(name) != 0 })...)...)
	return skill
}

func (o *offers) tasks() {
	fields := o.push(fight.Action{Verb: fight.Task}, content.Stats[:], game.Choose("Pool", game.Words(content.Stats[:]...)...), game.Number("Difficulty", usualLevel, 0, character.MaxLevel).After("difficulty"), o.skill())
	if allies := nameChoices(o.comrades()); len(allies) > 0 {
		fields = append(fields, game.Choose("A complementary task for", allies...).After("helping").Rarely())
	}
	o.offer(taskLabel, "task", fight.Action{Verb: fight.Task, Stat: content.Might}, append(fields, game.Text("The task, if retrying matters").After("for").Rarely())...)
	opposed := fight.Action{Verb: fight.Task, Stat: content.Might}
	if foes := o.npcs(opposed); len(foes.Choices) > 0 {
		o.Act("Task against an NPC", "task", nil, o.push(opposed, content.Stats[:], fields[0], foes.After("against"),
			game.Choose("Who opposes it with", game.Names(character.Exceptions(o.g.Catalog)...)...).Rarely(), o.skill())...)
	}
	if !o.g.Fighting() {
		a := fight.Action{Verb: fight.Initiative, Skill: content.Initiative}
		o.offer("Get ready for initiative", "initiative", a, o.push(a, speed)...)
	}
	o.offer("Intrude for 1 XP", "intrude", fight.Action{Verb: fight.Intrude}, game.Text("What happens"))
	o.offer("Begin an arc", "begin arc", fight.Action{Verb: fight.BeginArc, Task: "new"}, game.Text("What it is about"))
	o.Hint("The first is free, and each later one costs 1 XP.")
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
	if troubles := activeNames(o.c); len(troubles) > 0 {
		o.Act("Throw off an effect", "recover", nil, lengths(fight.Recover, content.Recoveries[:])[0], game.Choose("Which", game.Names(troubles...)...).After("against"))
		o.Hint("It uses up a recovery, and restores nothing.")
	}
	o.Act("Rest without a recovery", "rest", nil, lengths(fight.Rest, content.Recoveries[1:])...)
	rallies := game.Judged(game.Words(content.Severities[:]...), func(i int) error {
		return o.can(fight.Action{Verb: fight.Rally, Severity: content.Severities[i]})
	})
	var treatments []game.Choice
	for i, severity := range content.Severities {
		rallies[i].Hint = fmt.Sprintf("%d Might", o.c.RallyCost(severity))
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
