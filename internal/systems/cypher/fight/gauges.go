package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// gauges yields what the log watches for changes.
func (f *Fight) gauges(yield func(game.Ref, []game.Gauge) bool) {
	const usual = 16
	gauges := make([]game.Gauge, 0, usual)
	for c := range f.InPlay {
		gauges = c.appendNumbers(gauges[:0])
		for _, condition := range c.Conditions() {
			gauges = append(gauges, c.ConditionGauge(condition))
		}
		if !yield(c.Ref(), gauges) {
			return
		}
	}
}

func (c *Combatant) appendNumbers(gauges []game.Gauge) []game.Gauge {
	switch {
	case c.NPC.Object:
		return append(gauges, c.Gauge(text.Level, c.Health))
	case c.PC == nil:
		return append(gauges, c.Gauge(text.Health, c.Health), c.Gauge(text.Level, c.NPC.Level))
	}
	for i, stat := range content.Stats {
		gauges = append(gauges, c.Gauge(text.Pool+string(stat), c.Pools[i]))
	}
	for i, severity := range content.Severities {
		track := c.Gauge(text.Wounds+string(severity), c.Wounds[i])
		track.Max = c.boxes[i]
		gauges = append(gauges, track)
	}
	for i, price := range content.Prices {
		gauges = append(gauges, c.PrivateGauge(text.Funds+string(price), c.Funds[i]))
	}
	return append(gauges, c.Gauge(text.XP, c.XP))
}

// Conditions lists what is active on a combatant, as cards and results name it.
func (c *Combatant) Conditions() (all []view.Condition) {
	for _, active := range c.Active {
		all = append(all, view.NewCondition("condition", active.Name))
	}
	return all
}
