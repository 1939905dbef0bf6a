package red

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/fight"
)

func (o *offers) downtime() {
	if o.g.Fighting() || o.c.Dead {
		return
	}
	o.shopping()
	o.improvements()
	if o.c.Money > 0 {
		o.Act("Pay", "pay", nil, game.Number("Eurobucks", min(100, o.c.Money), 1, o.c.Money),
			game.Choose("To", o.g.Others(&o.c.Figure, nil)...).After("to").OrNot(), game.Text("For what").OrNot())
	}
	var courses, repairs []game.Choice
	for _, therapy := range o.g.Catalog.Therapies.All {
		choice := o.choice(therapy.Name, line.Quote(therapy.Name), fight.Action{Verb: fight.Therapy, Item: therapy.Name})
		choice.Hint = fmt.Sprintf("%d eb · %dd6", therapy.Price, therapy.Dice)
		courses = append(courses, choice)
	}
	o.Each("Therapy", "therapy", "Course", courses,
		o.onOthers("From a friend", fight.Action{Verb: fight.Therapy, Item: o.g.Catalog.Therapies.All[0].Name}).After("by").OrNot())
	for _, owner := range o.g.Here() {
		for _, location := range character.Locations {
			if owner.Armor.At(location).Ablated > 0 && knows(o.v, owner) {
				a := fight.Action{Verb: fight.Repair, Target: owner.ID, Item: string(location)}
				repairs = append(repairs, o.choice(fmt.Sprintf("%s's %s armor", owner.Name, location), a.Item+" of "+line.Quote(owner.Name), a))
			}
		}
	}
	o.Each("Repair armor", "repair", "Which", repairs, o.rolls(game.Toggle("Take extra time, +1", "extra time").Rarely())...)
	if o.c.HP < o.c.MaxHP {
		o.offer("Push it instead of resting", "exert", fight.Action{Verb: fight.Exert})
	}
}

// shopping offers each shelf. Whether a ware is legal shows when it is chosen, as the GM may allow it.
func (o *offers) shopping() {
	shop := character.Shop(o.g.Catalog, o.g.Fight.File(o.c))
	for _, shelf := range character.Shelves {
		var choices []game.Choice
		most := 1
		for _, ware := range shop {
			if ware.Shelf == shelf {
				if !ware.Single {
					most = mostBought
				}
				choices = append(choices, wareChoice(ware))
			}
		}
		fields := []game.Field{game.Number("How many", 1, 1, most), game.Choose("What", choices...)}
		if o.v.GM {
			fields = append(fields, game.Toggle("Allow it even if it is illegal", "anyway").Rarely())
		}
		if len(choices) > 0 {
			o.Act("Buy "+strings.ToLower(shelf), "buy", o.g.CanPassTime(), fields...)
			o.hint(character.Sentences(fmt.Sprintf("%s has %d eb.", o.c.Name, o.c.Money), o.caution(shelf)))
		}
	}
}

// wareChoice has the price in its label, to be compared, and the rest in a hint that shows once it is chosen.
func wareChoice(ware character.Ware) game.Choice {
	choice := game.Choice{Label: ware.Name + " · " + price(ware.Price), Words: line.Quote(ware.Name), Hint: ware.Text}
	if implant := ware.Implant; implant != nil && implant.Loss > 0 {
		choice.Hint = character.Sentences("Humanity −"+fight.RolledLoss(implant)+".", ware.Text)
	}
	return choice
}

// caution is what a purchase from a shelf does that the buyer might not expect.
func (o *offers) caution(shelf string) string {
	switch {
	case shelf == character.AmmoShelf && !o.c.CountsAmmo():
		return "Their spare rounds are unlimited until they buy any. From then on, those of every weapon are counted."
	case shelf == character.ArmorShelf:
		return "New armor replaces what is worn there."
	}
	return ""
}

func (o *offers) improvements() {
	list := append(o.c.Known(), o.g.Catalog.Roles.Names()...)
	for _, skill := range o.g.Catalog.Skills.All {
		list = append(list, slices.DeleteFunc(skill.Kinds(), func(name string) bool { return skill.Role != "" || slices.Contains(list, name) })...)
	}
	choices := game.Names(list...)
	for i, name := range list {
		next, price, err := o.g.CanImprove(o.c, name)
		choices[i].Hint, choices[i].Refused = fmt.Sprintf("to %d · %d IP", next, price), game.Why(err)
	}
	o.Each("Improve", "improve", "Skill or role", choices)
	o.hint(fmt.Sprintf("%s has %d IP.", o.c.Name, o.c.IP))
}
