package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// The ids of the gauges and meters for each Pool, severity and price.
var (
	PoolIDs  = prefixed(text.Pool, content.Stats[:])
	WoundIDs = prefixed(text.Wounds, content.Severities[:])
	fundIDs  = prefixed(text.Funds, content.Prices[:])
)

func prefixed[S ~string](prefix string, kinds []S) []string {
	return names.Of(kinds, func(kind S) string { return prefix + string(kind) })
}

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
	for i, id := range PoolIDs {
		gauges = append(gauges, c.Gauge(id, c.Pools[i]))
	}
	for i, id := range WoundIDs {
		track := c.Gauge(id, c.Wounds[i])
		track.Max = c.boxes[i]
		gauges = append(gauges, track)
	}
	for i, id := range fundIDs {
		gauges = append(gauges, c.PrivateGauge(id, c.Funds[i]))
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
