package cypher

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// comrades lists the other player characters on a combatant's side.
func (o *offers) comrades() []*fight.Combatant {
	return slices.DeleteFunc(o.g.Here(), func(c *fight.Combatant) bool { return c == o.c || c.PC == nil || c.Foe != o.c.Foe })
}

func nameChoices(combatants []*fight.Combatant) []game.Choice {
	return game.Names(names.Of(combatants, func(c *fight.Combatant) string { return c.Name })...)
}

// allies makes the choices of whom an action is for.
func (o *offers) allies(a fight.Action) []game.Choice {
	allies := o.comrades()
	return game.Judged(nameChoices(allies), func(i int) error {
		a.Ally = allies[i].ID
		return o.can(a)
	})
}

func (o *offers) teamwork() {
	var skill []game.Field
	if o.c.PC != nil {
		skill = append(skill, o.skill(), o.using(fight.Action{Verb: fight.Help}, might))
	}
	o.Each("Help", "help", "Whom", o.allies(fight.Action{Verb: fight.Help}), skill...)
	if o.c.PC != nil {
		o.Act("Buy a reroll", "reroll for", nil, game.Choose("Whose latest roll", o.rerolls()...))
		o.Hint("1 XP. The better die counts.")
	}
	if !o.g.Fighting() {
		return
	}
	if allies := o.allies(fight.Action{Verb: fight.Help, Skill: content.Defending}); len(allies) > 0 {
		o.Act("Help to defend", "help", nil, game.Choose("Whom", allies...).Before("skill "+content.Defending))
	}
	if o.c.PC != nil {
		o.Act("Distract", "distract", nil, o.npcs(fight.Action{Verb: fight.Distract}))
		o.Act("Draw the attack", "draw attack", nil, o.npcs(fight.Action{Verb: fight.Lure}), game.Toggle("It is smart or determined: roll Intellect", "resisted"))
	}
	if o.c.PC != nil && o.c.Is(content.Guarding) != nil {
		bar := fight.Action{Verb: fight.Bar}
		o.Act("Bar its action", "bar", nil, o.push(bar, speed, o.npcs(bar))...)
	}
	o.offer("Guard", "guard", fight.Action{Verb: fight.Guard})
}

// interceptions are offered while an ally has yet to answer an attack.
func (o *offers) interceptions() {
	for _, ally := range o.comrades() {
		if o.c.PC != nil && o.can(fight.Action{Verb: fight.Intercept, Ally: ally.ID}) == nil {
			o.Act("Take the attack for "+ally.Name, "intercept "+line.Quote(ally.Name), nil, o.using(fight.Action{Verb: fight.Intercept}, might))
		}
	}
}
