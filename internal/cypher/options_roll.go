package cypher

import (
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/stage"
)

// revisions are what can still be done about the latest rolls of a viewer's characters.
func (g *Game) revisions(v game.Viewer) (options []game.Option) {
	for _, c := range g.party() {
		if !v.Controls(c.ID) || !g.Revisable(c) && !g.RerollsInitiative(c) {
			continue
		}
		o := g.offers(c, "")
		o.Fill(stage.RollGroup, o.revisions)
		for _, option := range o.List {
			if option.Refused == "" {
				option.Key, option.Label = c.Name+"/"+option.Key, c.Name+": "+option.Label
				options = append(options, option)
			}
		}
	}
	return options
}

func (o *offers) revisions() {
	if o.g.RerollsInitiative(o.c) {
		o.offerReroll("Reroll initiative")
		return
	}
	if o.c.Latest.EarnsEffect() {
		o.specials()
	}
	if !o.c.Latest.Success {
		o.offerReroll("Reroll")
	}
	for _, power := range o.distinctPowers() {
		if power.Late || power.Rerolls() {
			react := fight.Action{Verb: fight.React, Item: power.Name, Push: fight.Push{As: power.OptionNames()}}
			o.offer(power.Name, "react with "+line.Quote(power.Name), react, optionField(power)...)
			o.Hint(summaryOf(power))
		}
	}
}

// specials offers the effects of a 19 or a 20.
func (o *offers) specials() {
	specials := game.Names(o.g.Catalog.Specials.Names()...)
	for i, special := range o.g.Catalog.Specials.All {
		specials[i].Hint, specials[i].Refused = special.Text, game.Why(o.can(fight.Action{Verb: fight.Choose, Special: special.Name}))
	}
	o.Each("Choose an effect", "choose", "In place of any extra damage", specials)
}

func (o *offers) offerReroll(what string) {
	label := what + " for 1 XP"
	if o.g.RerollsFree(o.c) {
		label = what + " for free"
	} else if o.c.XP == 0 {
		return
	}
	if o.can(fight.Action{Verb: fight.Reroll}) == nil {
		o.Act(label, "reroll", nil)
	}
}
