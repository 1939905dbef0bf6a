package cypher

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

var bands = names.Of([]content.Range{content.Immediate, content.Short, content.Long, content.VeryLong}, func(r content.Range) view.Band {
	return view.Band{Label: names.Capital(r), Metres: r.Metres()}
})

// Scene implements contract.Game.
func (g *Game) Scene(v game.Viewer) view.Scene {
	drawn := view.Scene{
		Round: g.Round, Turn: g.Turn(), Starting: g.Starting(),
		Notes: []view.Entry{{Label: "Genre", Value: cmp.Or(g.Campaign.Genre, "any")}},
	}
	drawn.Cards = g.Cards(v, func(who game.ID) view.Card { return g.card(v, g.Who(who), false) })
	drawn.Map = g.Map(v, scene.CoverBrush("Cover", "", "hinders shots"))
	if drawn.Map != nil {
		drawn.Map.Zones = g.Zones(v)
	}
	drawn.Spacing = g.Spacing(drawn.Cards, bands)
	g.DrawDealings(v, g, &drawn)
	if len(g.Campaign.Allowed) > 0 {
		drawn.Notes = append(drawn.Notes, view.Entry{Label: "Also allowed", Value: names.And(g.Campaign.Allowed)})
	}
	if len(g.Campaign.Forbidden) > 0 {
		drawn.Notes = append(drawn.Notes, view.Entry{Label: "Forbidden", Value: names.And(g.Campaign.Forbidden)})
	}
	drawn.Notes = append(drawn.Notes, g.Notes(v)...)
	return drawn
}

func (g *Game) card(v game.Viewer, c *fight.Combatant, explained bool) view.Card {
	card := g.Card(&c.Token)
	card.State = health(c)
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
		card.Subtitle, card.Meters = "Object", []view.Meter{{ID: text.Level, Label: "Level", Value: c.Health, Max: c.NPC.Level, Style: view.Bar}}
	case c.PC == nil:
		card.Subtitle = fmt.Sprintf("Level %d, inflicts %s wounds", c.NPC.Level, c.NPC.Inflicts())
		card.Meters = []view.Meter{{ID: text.Health, Label: "Health", Value: c.Health, Max: c.NPC.MaxHealth(), Style: view.Bar}}
		if c.NPC.Armor > 0 {
			card.Meters = append(card.Meters, view.Meter{ID: "armor", Label: "Armor", Value: c.NPC.Armor, Max: c.NPC.Armor, Style: view.Figure})
		}
	default:
		if card.Subtitle, card.Meters = c.PC.Sentence(), meters(c, explained); len(g.Faults(c)) > 0 {
			card.Tags = append(card.Tags, "Illegal build")
		}
	}
	return card
}

func health(c *fight.Combatant) string {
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

func meters(c *fight.Combatant, explained bool) []view.Meter {
	meters := make([]view.Meter, 0, len(content.Stats)+len(content.Severities))
	for i, stat := range content.Stats {
		pool, edge := c.Measure(stat.Pool(), explained), c.Sum(stat.Edge(), explained)
		meter := view.Meter{ID: fight.PoolIDs[i], Label: names.Capital(stat), Value: c.Pools[i], Max: pool.Total, Style: view.Bar, Why: pool.String()}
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
		meters = append(meters, view.Meter{ID: fight.WoundIDs[i], Label: names.Capital(severity), Value: c.Wounds[i], Max: boxes.Total, Style: view.Boxes, Why: boxes.String()})
	}
	return meters
}
