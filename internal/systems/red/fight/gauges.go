package fight

import (
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// gauges yields what the log watches for changes.
func (f *Fight) gauges(yield func(game.Ref, []game.Gauge) bool) {
	const usual = 8
	gauges := make([]game.Gauge, 0, usual)
	for c := range f.InPlay {
		gauges = append(gauges[:0],
			c.Gauge(text.HP, c.HP),
			c.PrivateGauge(text.Money, c.Money),
			c.PrivateGauge(text.IP, c.IP),
			c.PrivateGauge(text.Humanity, c.Humanity))
		for _, location := range character.Locations {
			gauges = append(gauges, c.Gauge(text.SP+string(location), c.SP(location)))
		}
		for _, condition := range f.VisibleConditions(c) {
			gauges = append(gauges, c.ConditionGauge(condition))
		}
		if !yield(c.Ref(), gauges) {
			return
		}
	}
}

// VisibleConditions lists a combatant's conditions and then its injuries, as cards and results name them.
func (f *Fight) VisibleConditions(c *Combatant) (all []view.Condition) {
	for _, name := range f.ConditionNames(c) {
		all = append(all, view.NewCondition("condition", names.Capital(name)))
	}
	for _, injury := range c.Injuries {
		all = append(all, view.NewCondition("injury", injury.Name))
	}
	return all
}

// ConditionNames lists a combatant's conditions, with those that follow from a grapple or from sleep.
func (f *Fight) ConditionNames(c *Combatant) []string {
	list := names.Of(c.Conditions, func(condition Condition) string {
		if f.Catalog.Conditions.Must(condition.Name) == nil {
			return condition.Name // the GM's own, as they wrote it
		}
		return strings.ToLower(condition.Name)
	})
	switch {
	case c.Grappling():
		list = append(list, "grappling")
	case c.Grappled():
		list = append(list, "grappled")
	}
	if f.Helpless(c) && !c.Dead && !c.Is(content.Unconscious) {
		list = append(list, "unconscious")
	}
	return list
}
