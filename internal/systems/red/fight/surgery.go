package fight

import (
	"cmp"
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

const surgery = "Surgery"

// surgeonField names a Medtech as the action's Target. With none, a surgeon is hired, who does not roll.
var surgeonField = anyoneField.Label("By a friend").After("by").Optional().Among(func(d *draft) []game.ID {
	return d.Those(func(c *Combatant) bool { return Knows(d.By, c) && d.isSurgeon(c) })
})

func (f *Fight) isSurgeon(c *Combatant) bool {
	return f.Level(c, content.Surgery) > 0 && !f.Helpless(c)
}

// checkSurgeon refuses a surgeon who cannot do a procedure on a patient. One who is hired always can.
func (f *Fight) checkSurgeon(patient *Combatant, a *Action, p *content.Procedure) error {
	switch {
	case a.Target == game.Nobody || p.DV == 0:
		return nil
	case !f.isSurgeon(f.Who(a.Target)):
		return game.Refuse(surgery, "%s cannot do Surgery; leave out \"by\" to hire someone", f.NameOf(a.Target))
	case a.Target == patient.ID && !p.OnOneself:
		return game.Refuse(surgery, "nobody can do that to themselves; name another surgeon, or leave out \"by\" to hire one")
	}
	return nil
}

// priceOf returns what a procedure costs with an action's surgeon.
func priceOf(p *content.Procedure, a *Action) int {
	if a.Target == game.Nobody {
		return p.Price
	}
	return p.Materials
}

// describeProcedure words the price and the time of a procedure with a hired surgeon.
func describeProcedure(p *content.Procedure) string {
	if p.Hours == 0 {
		return fmt.Sprintf("%d eb", p.Price)
	}
	return fmt.Sprintf("%d eb · %s", p.Price, names.Count(p.Hours, "hour"))
}

// operate starts a procedure that is paid for. Its action's Succeeds follows, with the patient as the Target, and must call
// finishOperation. Half of the time passes first, since that is what a failure wastes.
func (f *Fight) operate(patient *Combatant, a *Action, p *content.Procedure, goal string) {
	operation := Action{Verb: a.Verb, Actor: a.Target, Target: patient.ID, Item: a.Item, Skill: content.Surgery, DV: p.DV, Goal: goal}
	f.passHours(p.Hours / 2)
	if operation.Actor == game.Nobody || p.DV == 0 {
		ruleOf(a.Verb).Succeeds(f, nil, &operation)
	} else {
		f.attempt(f.Who(operation.Actor), &operation)
	}
}

func (f *Fight) finishOperation(p *content.Procedure) { f.passHours(p.Hours - p.Hours/2) }

var bodysculptAction = action{
	ID: "bodysculpt", Label: "Bodysculpting", Tab: downtimeTab, When: func(d *draft) bool { return d.atLeisure() && len(d.Catalog.Bodysculpts.All) > 0 },
	Fields: fields{
		verb.Entry("kind", "Kind", setItem, func(d *draft) *pack.Collection[*content.Procedure] { return &d.Catalog.Bodysculpts }).Hint(describeBodysculpt),
		surgeonField.Judged(),
	},
	Cost: betweenFights, Check: (*Fight).canBodysculpt, Do: (*Fight).beginBodysculpt, Succeeds: (*Fight).bodysculpt,
}

func describeBodysculpt(d *draft, name string) string {
	p := d.Catalog.Bodysculpts.Must(name)
	if p.Loss == 0 {
		return describeProcedure(p)
	}
	return describeProcedure(p) + " · Humanity −" + RolledLoss(&content.Cyberware{Loss: p.Loss})
}

func (f *Fight) canBodysculpt(c *Combatant, a *Action) error {
	p := f.Catalog.Bodysculpts.Must(a.Item)
	return cmp.Or(f.checkSurgeon(c, a, p), f.canSpend(c, MoneyAccount, priceOf(p, a)))
}

func (f *Fight) beginBodysculpt(c *Combatant, a *Action) {
	p := f.Catalog.Bodysculpts.Must(a.Item)
	f.log.Report(game.Plain, game.Result{Kind: text.BeginBodysculpt, Actor: c.Ref(), With: p.Name})
	f.spend(c, priceOf(p, a), p.Name+" bodysculpting")
	f.operate(c, a, p, text.ToBodysculpt)
}

func (f *Fight) bodysculpt(_ *Combatant, a *Action) {
	p := f.Catalog.Bodysculpts.Must(a.Item)
	f.remarkOnHours(p.Hours)
	f.finishOperation(p)
	f.loseHumanity(f.Who(a.Target), p.Name+" bodysculpting", p.Loss, 1)
}
