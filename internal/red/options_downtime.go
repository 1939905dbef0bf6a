package red

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

func (o *offers) roleAbilities() {
	for _, role := range o.c.Roles(o.g.Catalog) {
		var fields []game.Field
		for _, s := range role.Specialties {
			fields = append(fields, game.Number(s.Name, o.c.Specialties[s.Name], 0, character.MaxLevel).After(line.Quote(s.Name)))
		}
		if unspent := role.Points*o.c.RankIn(role.Name) > o.c.PointsSpent(role); role.Reassigns || unspent {
			o.Act("Assign "+role.Ability, "assign", o.g.CanAssign(o.c, role.Reassigns), fields...)
		}
	}
	if o.c.RankIn(content.Lawman) > 0 {
		o.offer("Call for backup", "call backup", fight.Action{Verb: fight.CallBackup})
	}
	o.ifAllowed("Publish a story", "publish", fight.Action{Verb: fight.Publish}, game.Number("Pieces of evidence", 0, 0, character.MaxLevel).After("evidence"))
	o.ifAllowed("Give an order", "command loyalty", fight.Action{Verb: fight.Command}, game.Number("Their Loyalty", 4, 0, character.MaxLevel))
	var learnable, makeable []game.Choice
	for _, drug := range o.g.drugs() {
		if slices.Contains(o.c.Drugs, drug) {
			makeable = append(makeable, o.choice(drug, line.Quote(drug), fight.Action{Verb: fight.Synthesize, Item: drug}))
		} else if o.g.CanLearn(o.c, o.g.Catalog.Gear.Must(drug)) == nil {
			learnable = append(learnable, game.Names(drug)...)
		}
	}
	o.Each("Make a drug", "synthesize", "Drug", makeable, o.rolls()...)
	o.Each("Learn a drug", "learn", "Drug", learnable)
	if !o.g.Fighting() {
		o.Act("Heard of them?", "recognize", nil, o.onOthers("Whom", fight.Action{Verb: fight.Recognize}))
	}
}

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
	const mostAtOnce = 100
	shop := character.Shop(o.g.Catalog, o.g.Fight.File(o.c))
	for _, shelf := range character.Shelves {
		var choices []game.Choice
		for _, ware := range shop {
			if ware.Shelf == shelf {
				choices = append(choices, game.Choice{Label: ware.Name, Words: line.Quote(ware.Name), Hint: fmt.Sprintf("%d eb", ware.Price)})
			}
		}
		fields := []game.Field{game.Number("How many", 1, 1, mostAtOnce), game.Choose("What", choices...)}
		if o.v.GM {
			fields = append(fields, game.Toggle("Allow it even if it is illegal", "anyway").Rarely())
		}
		if len(choices) > 0 {
			o.Act("Buy "+strings.ToLower(shelf), "buy", o.g.CanPassTime(), fields...)
			o.hint(fmt.Sprintf("%s has %d eb.", o.c.Name, o.c.Money))
		}
	}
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
