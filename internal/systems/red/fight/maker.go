package fight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// Make is a Tech's fabrication of something from the catalogue.
const Make Verb = "make"

const makerRule = "Maker"

var makeAction = action{
	ID: Make, Label: "Make something", Tab: downtimeTab, When: hasSpecialty(content.Fabricating),
	Fields: fields{
		verb.Pick("ware", "What", setMade, (*draft).makeable, func(_ *draft, w character.Ware) string { return w.Name }).Describe(describeMaking),
		extraTimeField, luckField, modClause,
	},
	Cost: betweenFights, Check: (*Fight).canMake, Do: (*Fight).attempt, Succeeds: (*Fight).finishMaking, Fails: (*Fight).giveUpJob,
}

func hasSpecialty(name string) func(*draft) bool {
	return func(d *draft) bool { return d.atLeisure() && d.who().Specialties[name] > 0 }
}

// makeable leaves out the chips, of which there is one for each skill.
func (d *draft) makeable() []character.Ware {
	return slices.DeleteFunc(character.Shop(d.Catalog, d.File(d.who())), func(w character.Ware) bool { return w.Implant != nil && w.Implant.Chip > 0 })
}

// setMade keeps a ware's shelf and price in the action, so that a form can judge hundreds without looking each one up.
func setMade(d *draft, ware character.Ware) {
	d.Item = ware.Name
	d.Pick = ware.Shelf
	d.Price = &ware.Price
}

func describeMaking(d *draft, choice *view.Choice) {
	tier := d.Catalog.Tiers.All[d.Catalog.TierOf(*d.Price)]
	choice.Hint = fmt.Sprintf("%d eb · DV %d · %s", character.MaterialsPrice(d.Catalog, *d.Price), tier.DV, Span(tier.Hours*Hour))
}

// beingMade returns an action's ware, or nil if it is an attachment for a weapon that has gone.
func (f *Fight) beingMade(c *Combatant, a *Action) *character.Ware {
	wares := character.Shelf(f.Catalog, f.File(c), a.Pick)
	if i := slices.IndexFunc(wares, func(w character.Ware) bool { return w.Name == a.Item }); i >= 0 {
		return &wares[i]
	}
	return nil
}

// craftOf returns the skill that repairs the wares of a shelf, which also makes them.
func craftOf(shelf string) string {
	switch shelf {
	case character.WeaponShelf, character.AttachmentShelf, character.AmmoShelf:
		return content.Weaponstech
	case character.CyberwareShelf:
		return content.Cybertech
	case character.ProgramShelf:
		return content.Electronics
	}
	return content.BasicTech
}

// planJob fills in the check for some work of a Tech's, whose DV and time go by a thing's price.
func (f *Fight) planJob(c *Combatant, a *Action, specialty, skill string, price int) error {
	tier := f.Catalog.Tiers.All[f.Catalog.TierOf(price)]
	a.Skill = skill
	a.DV = tier.DV
	a.Count = Turns(tier.Hours * Hour)
	if c.Specialties[specialty] == 0 {
		return f.Forbid(makerRule, "that takes a Tech with %s", specialty)
	}
	return f.canTakeOn(c, a)
}

func (f *Fight) canMake(c *Combatant, a *Action) error {
	a.Facts = []string{"fabrication"}
	a.Goal = text.ToSynthesize
	if a.Pick == character.AttachmentShelf {
		if err := f.canAttach(c, f.beingMade(c, a)); err != nil {
			return err
		}
	}
	return cmp.Or(
		f.planJob(c, a, content.Fabricating, craftOf(a.Pick), *a.Price),
		f.canSpend(c, MoneyAccount, character.MaterialsPrice(f.Catalog, *a.Price)),
		c.canCarryMore(),
	)
}

func (f *Fight) canAttach(c *Combatant, ware *character.Ware) error {
	if ware == nil {
		return game.Refuse(makerRule, "%s no longer has the weapon that it is for", c.Name)
	}
	if fault := f.whyItDoesNotFit(ware, f.faultsOf(*f.File(c)), f.withMade(c, ware)); fault != "" {
		return game.Refuse(makerRule, "%s", fault)
	}
	return nil
}

// withMade returns a combatant's file with a ware in it. Cyberware has yet to be installed.
func (f *Fight) withMade(c *Combatant, ware *character.Ware) *character.File {
	file := f.File(c)
	if ware.Implant != nil {
		file.AddItem(character.LooseName(ware.Implant.Name), 1)
	} else {
		ware.Buy(file)
	}
	return file
}

// finishMaking pays for the materials only now, since a failure does not use them up.
func (f *Fight) finishMaking(c *Combatant, a *Action) {
	if ware := f.beingMade(c, a); ware != nil {
		f.spend(c, character.MaterialsPrice(f.Catalog, *a.Price), "materials for "+ware.Name)
		f.restockAndCount(c, f.withMade(c, ware), "made")
	}
}

// giveUpJob gives back half of the time of a job that has failed.
func (f *Fight) giveUpJob(c *Combatant, a *Action) {
	if a.isJob() && c.Is(content.AtWork) {
		f.addWork(c, -a.turns()*RoundSeconds/2)
		f.log.Remark("That takes only half of the time")
	}
}
