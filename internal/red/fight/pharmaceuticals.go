package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// CanLearn refuses a drug that a combatant has no point left to learn.
func (f *Fight) CanLearn(c *Combatant, drug *content.Gear) error {
	if slices.Contains(c.Drugs, drug.Name) || len(c.Drugs) >= c.DrugsTaught(f.Catalog) {
		return game.Refuse("Role Abilities", "each point of Pharmaceuticals teaches one new drug, and %s has none for %s", c.Name, drug.Name)
	}
	return f.Idle(c.ID)
}

// Learn adds a drug that a Medtech can make.
func (f *Fight) Learn(c *Combatant, drug *content.Gear) error {
	if err := f.CanLearn(c, drug); err != nil {
		return err
	}
	file := f.File(c)
	file.Drugs = append(file.Drugs, drug.Name)
	f.Refit(c, file)
	f.log.Say(game.Success, "%s learns to make %s.", c.Name, drug.Name)
	return nil
}

const (
	synthesisPrice = 200
	synthesisDV    = 13
)

func (f *Fight) canSynthesize(c *Combatant, a *Action) error {
	if !slices.Contains(c.Drugs, a.Item) {
		return game.Refuse("Role Abilities", "%s has not learnt to make %s; that takes a point of Pharmaceuticals", c.Name, a.Item)
	}
	a.Skill, a.DV = content.MedicalTech, synthesisDV
	a.Count = Turns(Hour)
	a.Goal = text.ToSynthesize
	return cmp.Or(f.canTakeOn(c, a), f.canSpend(c, MoneyAccount, synthesisPrice))
}

func (f *Fight) beginSynthesis(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.BuyMaterials, Actor: c.Ref()})
	f.spend(c, synthesisPrice, "materials for "+a.Item)
	f.attempt(c, a)
}

func (f *Fight) synthesize(c *Combatant, a *Action) {
	doses := f.Level(c, content.MedicalTech)
	f.addItem(c, a.Item, doses, "made")
	f.log.Show("%d doses", doses)
}
