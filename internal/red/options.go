package red

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// offers collects what one combatant can do. Whether it may is always asked of the fight.
type offers struct {
	stage.Menu
	g      *Game
	v      game.Viewer
	c      *fight.Combatant
	prompt string
}

func (g *Game) offers(v game.Viewer, c *fight.Combatant, prompt string) *offers {
	return &offers{Menu: stage.Menu{Name: line.Quote(c.Name)}, g: g, v: v, c: c, prompt: prompt}
}

func (g *Game) options(v game.Viewer, c *fight.Combatant) []game.Option {
	o := g.offers(v, c, "")
	o.Fill("Attack", o.attacks)
	o.Fill("Move", o.movement)
	o.Fill("Skills", o.checks)
	o.Fill("Grapple", o.grappling)
	o.Fill("Hands and gear", o.handling)
	o.Fill("Medicine", o.medicine)
	o.Fill("Role", o.roleAbilities)
	o.Fill("Between games", o.downtime)
	if o.RefuseAll(stage.CheckBuild(v, &c.Figure, c.Illegal)); v.GM {
		o.Fill(stage.GMGroup, o.corrections)
	}
	if c.Hidden {
		o.OnlyOrders()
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

// ifAllowed is offer for an action that is not worth showing while it is refused.
func (o *offers) ifAllowed(label, words string, a fight.Action, fields ...game.Field) {
	if o.can(a) == nil {
		o.Act(label, words, nil, fields...)
	}
}

// hint puts some words at the top of the latest option's form.
func (o *offers) hint(text string) { o.List[len(o.List)-1].Hint = text }

// onOthers makes the field for whom an action is done to.
func (o *offers) onOthers(label string, a fight.Action) game.Field {
	return game.Choose(label, o.g.Others(&o.c.Figure, o.judge(a))...)
}

func (o *offers) onAnyone(label string, a fight.Action) game.Field {
	return game.Choose(label, o.g.Anyone(&o.c.Figure, o.judge(a))...)
}

func (o *offers) judge(a fight.Action) func(game.ID) error {
	return func(id game.ID) error {
		a.Target = id
		return o.can(a)
	}
}

func (o *offers) luck() game.Field { return game.Number("LUCK", 0, 0, o.c.Luck).After("luck").OrNot() }

// rolls appends the fields that any check has.
func (o *offers) rolls(fields ...game.Field) []game.Field {
	return append(fields, o.luck(), game.Number("Modifier", 0, -character.MaxMod, character.MaxMod).After("mod").Rarely(), game.Reason())
}

func (o *offers) movement() {
	fields := append(o.g.CourseFields(&o.c.Figure), game.Choose("How", game.Words(fight.Gaits...)...).Rarely())
	o.Act("Move", "move", cmp.Or(o.g.CanSpend(o.c, fight.Move), o.g.CanMoveAtAll(o.c, fight.Move)), fields...)
	if o.g.Fighting() {
		o.Act("Run", "run", cmp.Or(o.g.CanSpend(o.c, fight.Run), o.g.CanMoveAtAll(o.c, fight.Run)), fields...)
	}
	if o.c.Is(content.Prone) {
		o.offer("Get up", "get up", fight.Action{Verb: fight.GetUp})
	} else {
		o.offer("Drop prone", "drop prone", fight.Action{Verb: fight.DropProne})
	}
	for i, cover := range o.g.Cover {
		o.ifAllowed("Take cover behind "+cover.Name, "take cover behind "+line.Quote(cover.Name), fight.Action{Verb: fight.TakeCover, Cover: fight.CoverID(i + 1)})
	}
	o.ifAllowed("Leave cover", "leave cover", fight.Action{Verb: fight.TakeCover})
	o.ifAllowed("Join the fight", "join", fight.Action{Verb: fight.Join})
}

func (o *offers) choice(label, words string, a fight.Action) game.Choice {
	return game.Choice{Label: label, Words: words, Refused: game.Why(o.can(a))}
}
