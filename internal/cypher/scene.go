package cypher

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// Scene implements game.Game.
func (g *Game) Scene(v game.Viewer) game.Scene {
	scene := game.Scene{Round: g.Round, Turn: g.Turn(), Options: g.sceneOptions(v), Notes: []game.Entry{{Label: "Genre", Value: cmp.Or(g.Campaign.Genre, "any")}}}
	for _, figure := range g.Lineup() {
		scene.Cards = append(scene.Cards, g.card(v, g.Who(figure.ID)))
	}
	if g.Mapped() {
		scene.Map = &game.Map{Size: g.Size}
	}
	if len(g.Campaign.Allowed) > 0 {
		scene.Notes = append(scene.Notes, game.Entry{Label: "Also allowed", Value: names.And(g.Campaign.Allowed)})
	}
	if len(g.Campaign.Forbidden) > 0 {
		scene.Notes = append(scene.Notes, game.Entry{Label: "Forbidden", Value: names.And(g.Campaign.Forbidden)})
	}
	return scene
}

func (g *Game) card(v game.Viewer, c *fight.Combatant) game.Card {
	card := g.Card(&c.Figure)
	card.State, card.Down, card.Tags = state(c), c.Down(), activeNames(c)
	if g.Turn() == c.ID && !c.Down() {
		card.Turn = g.TurnLeft(c)
	}
	switch {
	case c.Foe && !v.GM:
	case c.PC == nil:
		card.Subtitle = fmt.Sprintf("Level %d, %s wounds", c.NPC.Level, c.NPC.Inflicts())
		card.Meters = []game.Meter{{Label: "Health", Value: c.Health, Max: c.NPC.MaxHealth(), Style: game.Bar}}
		if c.NPC.Armor > 0 {
			card.Meters = append(card.Meters, game.Meter{Label: "Armor", Value: c.NPC.Armor, Max: c.NPC.Armor, Style: game.Figure})
		}
	default:
		if card.Subtitle, card.Meters = c.PC.Sentence(), meters(c); len(g.Faults(c)) > 0 {
			card.Tags = append(card.Tags, "Illegal build")
		}
	}
	return card
}

func state(c *fight.Combatant) string {
	switch {
	case c.PC == nil && c.Down():
		return "Defeated"
	case c.PC == nil && 2*c.Health <= c.NPC.MaxHealth():
		return "Badly hurt"
	case c.PC == nil && c.Health < c.NPC.MaxHealth():
		return "Hurt"
	case c.PC != nil && c.Down():
		return "Dead"
	case c.PC != nil && c.Hindered() > 0:
		return "Hindered " + names.Count(c.Hindered(), "step")
	case c.Wounds != [3]int{}:
		return "Wounded"
	}
	return "Unhurt"
}

func meters(c *fight.Combatant) (meters []game.Meter) {
	for i, stat := range content.Stats {
		pool, edge := c.PC.Pool(stat, true), c.Sum(stat.Edge(), true)
		meter := game.Meter{Label: names.Capital(stat), Value: c.Pools[i], Max: pool.Total, Style: game.Bar, Why: pool.String()}
		if edge.Total > 0 {
			meter.Note, meter.Why = fmt.Sprintf("Edge %d", edge.Total), fmt.Sprintf("%s; Edge from %s", pool, edge)
		}
		meters = append(meters, meter)
	}
	for i, severity := range content.Severities {
		boxes := c.PC.Boxes(severity, true)
		meters = append(meters, game.Meter{Label: names.Capital(severity), Value: c.Wounds[i], Max: boxes.Total, Style: game.Boxes, Why: boxes.String()})
	}
	return meters
}

// Prompts implements game.Game.
func (g *Game) Prompts(v game.Viewer) []game.Prompt { return g.Agenda.Prompts(v, g.NameOf, g.question) }

func (g *Game) question(task *agenda.Task[fight.Step]) (string, []game.Option) {
	a := &task.Step.Action
	o := g.offers(g.Who(task.Ask.Owner), task.Ask.ID())
	switch task.Ask.Purpose {
	case fight.ChooseDefense:
		o.offer("Dodge", "dodge", fight.Action{Verb: fight.Dodge}, o.push(fight.Action{Verb: fight.Dodge}, speed)...)
		o.List[0].Hint = "Speed. Success avoids the wound."
		o.offer("Block", "block", fight.Action{Verb: fight.Block}, o.push(fight.Action{Verb: fight.Block}, might)...)
		o.List[1].Hint = "Might. Success makes the wound one step lighter."
		if shielded := (fight.Action{Verb: fight.Block, Shielded: true}); o.can(shielded) == nil {
			o.Act("Block with a shield", "block with shield", nil, o.push(shielded, might)...)
			o.List[2].Hint = "Might. Success puts the whole wound on the shield."
		}
		o.offer("Take the hit", "yield", fight.Action{Verb: fight.Yield})
		return fmt.Sprintf("%s dodges or blocks %s's attack", o.c.Name, g.NameOf(a.Target)), o.List
	case fight.ChooseShares:
		var fields []game.Field
		left := a.Points
		for _, stat := range content.Stats {
			share := min(left, o.c.Short(stat))
			fields, left = append(fields, game.Number(names.Capital(stat), share, 0, min(a.Points, o.c.Short(stat))).After(string(stat)).OrNot()), left-share
		}
		o.Act("Share them out", "restore", nil, fields...)
		return fmt.Sprintf("%s shares %s among their Pools", o.c.Name, names.Count(a.Points, "point")), o.List
	default:
		for _, cypher := range g.Reactions(o.c, &task.Step) {
			o.offer("Use "+cypher, "use "+line.Quote(cypher), fight.Action{Verb: fight.Use, Item: cypher})
		}
		if o.can(fight.Action{Verb: fight.Reroll}) == nil {
			o.Act("Reroll for 1 XP", "reroll", nil)
		}
		o.offer("Pass", "pass", fight.Action{Verb: fight.Pass})
		if len(task.Faces) > 0 {
			return fmt.Sprintf("%s rolled %d, and may still change that", o.c.Name, slices.Max(task.Faces)), o.List
		}
		return o.c.Name + " may answer with a cypher", o.List
	}
}
