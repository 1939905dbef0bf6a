package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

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
	each("Buy", "buy", fight.Buy, slices.DeleteFunc(o.g.Catalog.Items.Names(), func(name string) bool {
		item := o.g.Catalog.Items.Must(name)
		return item.Price == "" || !o.g.Sells(o.c, item)
	}))
	each("Put on armor", "wear", fight.Wear, slices.DeleteFunc(own, func(name string) bool { return o.can(fight.Action{Verb: fight.Wear, Item: name}) != nil }))
	if o.c.Worn != "" {
		o.offer("Take off armor", "wear none", fight.Action{Verb: fight.Wear})
	}
}
