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

// offers collects what one combatant can do. Whether it may is always asked of the fight.
type offers struct {
	stage.Menu
	g      *Game
	c      *fight.Combatant
	prompt string
	known  []*content.Power // kept by distinctPowers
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
		o.Fill(powersGroup, o.powers)
		o.Fill("Attack", o.attackPowers)
		o.Fill("Healing", o.healing)
		o.Fill("Equipment", o.equipment)
		o.Fill("Advance", o.advances)
	}
	o.RefuseAll(stage.CheckBuild(v, &c.Figure, g.Faults(c)))
	if v.GM {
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
	powersGroup  = "Abilities and cyphers"
	targetLabel  = "Target"
	taskLabel    = "Task"
	recoverLabel = "Recover"
	usualLevel   = 3
)

// skill makes the field for a skill, with the character's own first.
func (o *offers) skill() game.Field {
	own := o.g.skillChoices(skills(o.c))
	for i := range own {
		own[i].Hint = strings.TrimSuffix(character.Rank(o.c.Training(own[i].Label))+", "+own[i].Hint, ", ")
	}
	others := o.g.skillChoices(slices.DeleteFunc(o.g.skillNames(o.c), func(name string) bool { return o.c.Training(name) != 0 }))
	return game.Choose("Skill", append(own, others...)...).After("skill").OrNot()
}

// skillChoices shows each skill with its usual Pool.
func (g *Game) skillChoices(skills []string) []game.Choice {
	choices := game.Names(skills...)
	for i, name := range skills {
		if skill := g.Catalog.Skills.Must(name); skill != nil {
			choices[i].Hint = names.Capital(skill.Pool)
		}
	}
	return choices
}

// taskPoolField starts at the usual Pool of whichever skill is chosen, if the packs give skills one.
func (g *Game) taskPoolField() game.Field {
	field := poolField("Pool")
	if slices.ContainsFunc(g.Catalog.Skills.All, func(skill *content.Skill) bool { return skill.Pool != "" }) {
		usual := game.Choice{Label: "The skill's usual", Words: usualPool, Hint: "Might, with no skill"}
		field.Choices = slices.Insert(field.Choices, 0, usual)
	}
	return field
}

func (o *offers) tasks() {
	fields := o.push(fight.Action{Verb: fight.Task}, content.Stats[:], o.g.taskPoolField(), game.Number("Difficulty", usualLevel, 0, character.MaxLevel).After("difficulty"), o.skill())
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

func poolField(label string) game.Field {
	return game.Choose(label, game.Words(content.Stats[:]...)...)
}

func severityField(label string) game.Field {
	return game.Choose(label, game.Words(content.Severities[:]...)...)
}

// Options implements game.Game.
func (g *Game) Options(v game.Viewer) []game.Option {
	return slices.Concat(g.TurnOptions(v, host{g}, g.CanStart(), host{g}.Busy()), g.revisions(v), g.EncounterOptions(v))
}
