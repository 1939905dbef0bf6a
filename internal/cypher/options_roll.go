package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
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
		o.offerReroll("Reroll initiative", "", fight.Action{})
		return
	}
	dice := o.g.diceOf(o.c)
	for _, die := range dice {
		if die.EarnsEffect() {
			o.specials(die)
		}
		if !die.Success {
			o.offerReroll("Reroll"+die.label, die.words, fight.Action{Target: die.Target})
		}
	}
	for _, power := range o.distinctPowers() {
		switch {
		case power.Rerolls():
			for _, die := range dice {
				o.offerReaction(power, die)
			}
		case power.Late:
			o.offerReaction(power, namedDie{})
		}
	}
}

// A namedDie is one die of a roll, with what a label and a line add to tell it from the roll's others.
type namedDie struct {
	fight.Die
	label, words string
}

// diceOf lists the dice of a combatant's latest roll.
func (g *Game) diceOf(c *fight.Combatant) (named []namedDie) {
	dice := c.Latest.Dice()
	if len(dice) == 1 {
		return []namedDie{{Die: dice[0]}}
	}
	for _, die := range dice {
		target := g.NameOf(die.Target)
		named = append(named, namedDie{die, " against " + target, " against " + line.Quote(target)})
	}
	return named
}

func (o *offers) offerReaction(power *content.Power, die namedDie) {
	react := fight.Action{Verb: fight.React, Item: power.Name, Target: die.Target, Push: fight.Push{As: power.OptionNames()}}
	o.offer(power.Name+die.label, "react with "+line.Quote(power.Name)+die.words, react, optionField(power)...)
	o.Hint(summaryOf(power))
}

// specials offers the effects of a 19 or a 20.
func (o *offers) specials(die namedDie) {
	specials := game.Names(o.g.Catalog.Specials.Names()...)
	for i, special := range o.g.Catalog.Specials.All {
		specials[i].Words += die.words
		specials[i].Hint = special.Text
		specials[i].Refused = game.Why(o.can(fight.Action{Verb: fight.Choose, Special: special.Name, Target: die.Target}))
	}
	o.Each("Choose an effect"+die.label, "choose", "In place of any extra damage", specials)
}

// offerReroll offers one of the character's own dice, which some words and an action may single out.
func (o *offers) offerReroll(what, words string, a fight.Action) {
	label := what + " for 1 XP"
	if o.g.RerollsFree(o.c) {
		label = what + " for free"
	} else if o.c.XP == 0 {
		return
	}
	a.Verb = fight.Reroll
	if o.can(a) == nil {
		o.Act(label, "reroll"+words, nil)
	}
}

// rerolls makes a choice of each die on the character's side that it might buy a reroll of.
func (o *offers) rerolls() (choices []game.Choice) {
	add := func(roller *fight.Combatant, label, words string, a fight.Action) {
		a.Verb = fight.Reroll
		a.Ally = roller.ID
		choices = append(choices, game.Choice{Label: roller.Name + label, Words: line.Quote(roller.Name) + words, Refused: game.Why(o.can(a))})
	}
	followers := slices.DeleteFunc(o.g.Here(), func(c *fight.Combatant) bool { return c.PC != nil || !o.g.Revisable(c) })
	for _, roller := range slices.Concat([]*fight.Combatant{o.c}, o.comrades(), followers) {
		if !o.g.Revisable(roller) {
			add(roller, "", "", fight.Action{})
			continue
		}
		for _, die := range o.g.diceOf(roller) {
			add(roller, die.label, die.words, fight.Action{Target: die.Target})
		}
		if o.g.Sharing(roller) != nil {
			add(roller, "'s recovery", " recovery", fight.Action{OfRecovery: true})
		}
	}
	return choices
}
