package cypher

import (
	"fmt"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// corrections are what the GM can do to one combatant.
func (o *offers) corrections() {
	if stage.Acceptable(&o.c.Figure, o.g.Faults(o.c), o.g.Unchosen(o.c)) {
		o.Order("Accept the build", "accept "+o.Name, nil)
	}
	switch {
	case o.c.NPC.Object:
		o.Order("Set its present level", "set "+o.Name+" health", nil, game.Number("Level", o.c.Health, 0, character.MaxLevel))
	case o.c.PC == nil:
		o.npcCorrections()
	default:
		o.pcOrders()
	}
	var figures []game.Choice
	for _, f := range o.g.figures(o.c) {
		figures = append(figures, game.Choice{Label: names.Capital(f.name), Words: f.name, Hint: fmt.Sprintf("now %d", f.now)})
	}
	o.Order("Set a number", "set "+o.Name, nil, game.Choose("Which", figures...), game.Number("To", 1, 0, character.MaxPoints))
	o.marks()
	o.Order("Give gear", "set "+o.Name+" item", nil, game.Text("What"))
	o.g.Corrections(&o.Menu, &o.c.Figure, activeNames(o.c), o.c.Possessions(), o.g.Idle(game.Nobody))
}

func (o *offers) npcCorrections() {
	o.Order("Set health", "set "+o.Name+" health", nil, game.Number("Health", o.c.Health, 0, character.MaxPoints))
	o.Order("Set its wound", "set "+o.Name+" wound", nil, severityField("Wound"))
	o.Order("Set an exception", "set "+o.Name+" except", nil,
		game.Choose("At what", game.Names(character.Exceptions(o.g.Catalog)...)...), game.Number("Its level at that", o.c.NPC.Level, 0, character.MaxLevel))
}

// pcOrders are what the GM hands a player character, or asks of it.
func (o *offers) pcOrders() {
	cyphers := game.Names(o.g.Catalog.Cyphers.Names()...)
	for i, cypher := range o.g.Catalog.Cyphers.All {
		cyphers[i].Hint = summaryOf(cypher)
	}
	o.offer("Hand out a cypher", "gain", fight.Action{Verb: fight.Gain}, game.Choose("Cypher", cyphers...))
	o.offer("Draw a cypher", "draw cypher", fight.Action{Verb: fight.Draw}, tableField())
	o.Order("Call for a roll", "call "+o.Name, o.g.canCall([]*fight.Combatant{o.c}), o.g.callFields()...)
	var beats []game.Choice
	for _, arc := range o.c.Arcs {
		for _, beat := range arc.Next() {
			beats = append(beats, game.Choice{Label: arc.Name + ": " + string(beat), Words: line.Quote(arc.Name) + " " + string(beat)})
		}
	}
	if len(beats) > 0 {
		o.Order("Move an arc on", "arc "+o.Name, nil, game.Choose("What has happened", beats...))
	}
	o.Order("Award XP", "award "+o.Name, nil, awardField())
	var sharer []game.Field
	if others := nameChoices(o.comrades()); len(others) > 0 {
		sharer = append(sharer, game.Choose("Who is passed 1 XP", others...).After("sharing with"))
	}
	o.Order("GM intrusion", "intrude on "+o.Name, nil, sharer...)
	o.offChart()
	o.offer("Deal a wound", "wound", fight.Action{Verb: fight.Wound}, severityField("Wound"), o.using(fight.Action{Verb: fight.Wound, Severity: content.Minor}, might))
	o.offer("Damage a Pool", "damage", fight.Action{Verb: fight.Drain},
		game.Number("Points", 1, 1, character.MaxPoints), poolField("Pool"))
}

func tableField() game.Field { return game.Choose("Table", game.Words(content.Tables[:]...)...) }

// marks are the modifiers, conditions and effects that the GM can put on anyone.
func (o *offers) marks() {
	o.Order("Modify the next roll", "ease "+o.Name, nil, game.Number("Steps eased, or hindered below 0", -1, -maxSteps, maxSteps), game.Text("Reason").OrNot())
	conditions := game.Names(o.g.Catalog.Conditions.Names()...)
	for i, condition := range o.g.Catalog.Conditions.All {
		conditions[i].Hint = condition.Text + condition.Reminder
	}
	o.Order("Add a condition", "set "+o.Name+" condition", nil, game.Choose("Condition", conditions...))
	o.Order("Attach an effect", "effect "+o.Name, nil, game.Text("Its label"),
		game.Choose("What it changes", game.Words(slices.Sorted(maps.Keys(content.Targets))...)...), game.Number("By", 1, -mostEffect, mostEffect),
		game.Choose("Only when", game.Words(slices.Sorted(maps.Keys(content.Tags))...)...).After("when").OrNot(),
		game.Choose("Only for a skill", game.Names(o.g.Catalog.Skills.Names()...)...).After("skill").Rarely(),
		game.Choose("Until", game.Words(content.Ended.Choices()...)...).After("until").OrNot())
	o.Order("Add your own condition", "set "+o.Name+" condition", nil,
		game.Text("What it is"), game.Number("Steps eased, or hindered below 0", 0, -maxSteps, maxSteps).After("ease").OrNot())
}

func (g *Game) callFields() []game.Field {
	return []game.Field{
		g.taskPoolField(), game.Number("Difficulty", usualLevel, 0, character.MaxLevel).After("difficulty"),
		game.Choose("Skill", game.Names(g.Catalog.Skills.Names()...)...).After("skill").OrNot(),
		game.Toggle("Keep the difficulty secret", "secret"), game.Toggle("It is a defense", "defense"),
	}
}
