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
	o.creation()
	o.shopping()
	o.selling()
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
			o.Act("Buy "+strings.ToLower(shelf), "buy", o.g.CanShop(o.c), fields...)
			o.hint(character.Sentences(fmt.Sprintf("%s has %d eb.", o.c.Name, o.c.Money), caution(shelf)))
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
func caution(shelf string) string {
	switch shelf {
	case character.AmmoShelf:
		return "A weapon's ordinary rounds are unlimited until you buy some. From then on, that caliber is counted."
	case character.ArmorShelf:
		return "New armor is put on, and the old is carried."
	}
	return ""
}

func (o *offers) creation() {
	if !o.c.Veteran && !o.c.Foe {
		o.Act("Finish creation", "finish creation", o.g.CanFinishCreation(o.c, o.v))
		o.Confirm("After this, the character changes by buying and improving, and only the GM can use Edit.")
	}
}

func (o *offers) selling() {
	things := o.c.Possessions()
	choices := game.Names(things...)
	for i, thing := range things {
		choices[i].Hint = price(o.g.SalePrice(o.c, thing, 0))
		choices[i].Refused = game.Why(o.can(fight.Action{Verb: fight.Sell, Item: thing, Agreed: o.v.GM}))
	}
	if len(things) > 0 {
		o.Act("Sell", "sell", nil, howMany(), game.Choose("What", choices...),
			game.Number("Another price, in eb", 0, 0, character.MaxMoney).After("for").OrNot())
		o.Hint("The GM sets or confirms the price.")
	}
	var implants []game.Choice
	for _, name := range slices.Compact(slices.Sorted(slices.Values(o.c.Cyberware))) {
		implants = append(implants, o.choice(name, line.Quote(name), fight.Action{Verb: fight.Uninstall, Item: name}))
	}
	o.Each("Uninstall cyberware", "uninstall", "Which", implants)
}

func howMany() game.Field {
	return game.Number("How many (0 for one, or a box of rounds)", 0, 0, character.MaxCount).Rarely()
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
