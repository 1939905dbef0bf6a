package cypher

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
	"github.com/referee-rpg/referee/internal/text"
)

var bands = names.Of([]content.Range{content.Immediate, content.Short, content.Long, content.VeryLong}, func(r content.Range) game.Band {
	return game.Band{Label: names.Capital(r), Metres: r.Metres()}
})

// Scene implements game.Game.
func (g *Game) Scene(v game.Viewer) game.Scene {
	scene := game.Scene{
		Round: g.Round, Turn: g.Turn(), Starting: g.Starting(),
		Notes: []game.Entry{{Label: "Genre", Value: cmp.Or(g.Campaign.Genre, "any")}},
	}
	scene.Cards = g.Cards(v, func(who game.ID) game.Card { return g.card(v, g.Who(who), false) })
	scene.Map = g.Map(v, stage.CoverBrush("Cover", "", "hinders shots"))
	scene.Spacing = g.Spacing(scene.Cards, bands)
	if len(g.Campaign.Allowed) > 0 {
		scene.Notes = append(scene.Notes, game.Entry{Label: "Also allowed", Value: names.And(g.Campaign.Allowed)})
	}
	if len(g.Campaign.Forbidden) > 0 {
		scene.Notes = append(scene.Notes, game.Entry{Label: "Forbidden", Value: names.And(g.Campaign.Forbidden)})
	}
	scene.Notes = append(scene.Notes, g.Notes(v)...)
	return scene
}

func (g *Game) card(v game.Viewer, c *fight.Combatant, explained bool) game.Card {
	card := g.Card(&c.Figure)
	card.State = state(c)
	card.Down = c.Down()
	card.Tags = c.ActiveNames()
	card.Conditions = c.Conditions()
	switch {
	case c.Down():
	case g.Turn() == c.ID:
		card.Turn = g.TurnLeft(c)
	case c.Declared:
		card.Tags = append(card.Tags, "Will act first")
	case c.Turn.Timing == content.Last && !c.Turn.Acted:
		card.Tags = append(card.Tags, "Will act last")
	case c.Turn.Delayed && !c.Turn.Acted:
		card.Tags = append(card.Tags, "Delaying")
	}
	switch {
	case c.Secret() && !v.GM:
	case c.NPC.Object:
		card.Subtitle, card.Meters = "Object", []game.Meter{{ID: text.Level, Label: "Level", Value: c.Health, Max: c.NPC.Level, Style: game.Bar}}
	case c.PC == nil:
		card.Subtitle = fmt.Sprintf("Level %d, inflicts %s wounds", c.NPC.Level, c.NPC.Inflicts())
		card.Meters = []game.Meter{{ID: text.Health, Label: "Health", Value: c.Health, Max: c.NPC.MaxHealth(), Style: game.Bar}}
		if c.NPC.Armor > 0 {
			card.Meters = append(card.Meters, game.Meter{ID: "armor", Label: "Armor", Value: c.NPC.Armor, Max: c.NPC.Armor, Style: game.Figure})
		}
	default:
		if card.Subtitle, card.Meters = c.PC.Sentence(), meters(c, explained); len(g.Faults(c)) > 0 {
			card.Tags = append(card.Tags, "Illegal build")
		}
	}
	return card
}

func state(c *fight.Combatant) string {
	switch {
	case c.Destroyed():
		return "Destroyed"
	case c.NPC.Object && c.Down():
		return "Broken"
	case c.NPC.Object && c.Health < c.NPC.Level:
		return "Damaged"
	case c.NPC.Object:
		return "Whole"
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

func meters(c *fight.Combatant, explained bool) []game.Meter {
	meters := make([]game.Meter, 0, len(content.Stats)+len(content.Severities))
	for i, stat := range content.Stats {
		pool, edge := c.Measure(stat.Pool(), explained), c.Sum(stat.Edge(), explained)
		meter := game.Meter{ID: text.Pool + string(stat), Label: names.Capital(stat), Value: c.Pools[i], Max: pool.Total, Style: game.Bar, Why: pool.String()}
		if edge.Total > 0 {
			meter.Note = "Edge " + strconv.Itoa(edge.Total)
		}
		if edge.Total > 0 && explained {
			meter.Why += "; Edge from " + edge.String()
		}
		meters = append(meters, meter)
	}
	for i, severity := range content.Severities {
		boxes := c.Measure(severity.Boxes(), explained)
		meters = append(meters, game.Meter{ID: text.Wounds + string(severity), Label: names.Capital(severity), Value: c.Wounds[i], Max: boxes.Total, Style: game.Boxes, Why: boxes.String()})
	}
	return meters
}
