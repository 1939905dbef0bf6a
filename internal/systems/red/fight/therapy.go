package fight

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Therapy is a course of it.
const Therapy Verb = "therapy"

var therapyAction = action{
	ID: Therapy, Label: "Therapy", Tab: downtimeTab, When: (*draft).atLeisure,
	Fields: fields{
		verb.Entry("course", "Course", setItem, func(d *draft) *pack.Collection[*content.Therapy] { return &d.Catalog.Therapies }).Hint(priceTherapy),
		otherField.Label("From a friend").After("by").Optional().Judged(),
	},
	Cost: betweenFights, Check: (*Fight).canGetTherapy, Do: (*Fight).beginTherapy, Succeeds: (*Fight).restoreHumanity,
}

func priceTherapy(d *draft, name string) string {
	therapy := d.Catalog.Therapies.Must(name)
	return fmt.Sprintf("%d eb · %dd6", therapy.Price, therapy.Dice)
}

// canGetTherapy reads the Target as a Medtech who gives it. With none, a professional is hired, who does not roll.
func (f *Fight) canGetTherapy(c *Combatant, a *Action) error {
	switch {
	case c.Humanity >= c.MaxHumanity:
		return game.Refuse("Therapy", "%s's Humanity is as high as their cyberware allows", c.Name)
	case c.Is(content.InTherapy):
		return f.Forbid("Therapy", "a course takes a week, and %s is still in one; rest first", c.Name)
	case a.Target == c.ID || a.Target != game.Nobody && (f.Level(f.Who(a.Target), content.MedicalTech) == 0 || f.Helpless(f.Who(a.Target))):
		return game.Refuse("Therapy", "the therapist must be someone else, with Medical Tech; leave out \"by\" to hire one")
	}
	return f.canSpend(c, MoneyAccount, f.Catalog.Therapies.Must(a.Item).Price)
}

func (f *Fight) beginTherapy(c *Combatant, a *Action) {
	therapy := f.Catalog.Therapies.Must(a.Item)
	f.log.Report(game.Plain, game.Result{Kind: text.BeginTherapy, Actor: c.Ref()})
	f.spend(c, therapy.Price, therapy.Name+" therapy")
	f.addCondition(c, Condition{Name: content.InTherapy})
	session := Action{
		Verb: Therapy, Actor: a.Target, Target: c.ID, Item: a.Item, Mods: a.Mods,
		Skill: content.MedicalTech, DV: therapy.DV, Goal: text.ToCounsel,
	}
	if session.Actor == game.Nobody {
		f.restoreHumanity(nil, &session)
	} else {
		f.attempt(f.Who(session.Actor), &session)
	}
}

func (f *Fight) restoreHumanity(_ *Combatant, a *Action) {
	therapy := f.Catalog.Therapies.Must(a.Item)
	f.Agenda.Then(Step{Kind: stepHumanity, Who: a.Target, Action: Action{Item: therapy.Name + " therapy", Dice: therapy.Dice}})
}
