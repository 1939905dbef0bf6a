package fight

import (
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

func (c *Combatant) full(severity content.Severity) bool {
	return c.Wounds[severity.Index()] >= c.PC.Boxes(severity, false).Total
}

// Hindered returns the steps by which wounds hinder: one for a full moderate track, and one for each major wound.
func (c *Combatant) Hindered() int {
	steps := c.Wounds[content.Major.Index()]
	if c.full(content.Moderate) {
		steps++
	}
	return steps
}

func (f *Fight) takeWound(c *Combatant, a *Action) { f.wound(c, a.Severity) }

// wound marks a box. A wound that arrives at a full track moves up to the next.
func (f *Fight) wound(c *Combatant, dealt content.Severity) {
	if c.Down() {
		return
	}
	severity, hindered := dealt, c.Hindered()
	for c.full(severity) {
		severity = content.Severities[severity.Index()+1]
	}
	c.Wounds[severity.Index()]++
	f.refresh(c)
	f.log.Say(game.Harm, "%s takes a %s wound.", c.Name, severity)
	if severity != dealt {
		f.log.Show("It was %s, but there is no room for that", dealt)
	}
	f.log.Confide(c.Foe, "%d of %d %s wounds", c.Wounds[severity.Index()], c.PC.Boxes(severity, false).Total, severity)
	if c.Down() {
		f.log.Say(game.Harm, "%s dies.", c.Name)
	} else if c.Hindered() > hindered {
		f.log.Show("Every action is now hindered by %d", c.Hindered())
	}
}

// heal clears up to a number of wounds.
func (f *Fight) heal(c *Combatant, severity content.Severity, count int) {
	if taken := &c.Wounds[severity.Index()]; *taken > 0 && count > 0 && !c.Down() {
		f.log.Confide(c.Foe, "%s's %s wounds: %d → %d", c.Name, severity, *taken, max(0, *taken-count))
		*taken = max(0, *taken-count)
		f.refresh(c)
	}
}

// drain takes damage from a Pool. What the Pool cannot take becomes one wound.
func (f *Fight) drain(c *Combatant, a *Action) {
	const perSeverity = 4
	pool := &c.Pools[a.Stat.Index()]
	excess := a.Points - *pool
	f.log.Say(game.Harm, "%s takes %d %s damage.", c.Name, a.Points, names.Capital(a.Stat))
	f.log.Confide(c.Foe, "%s %d → %d", names.Capital(a.Stat), *pool, max(0, -excess))
	if *pool = max(0, -excess); excess > 0 {
		f.wound(c, content.Severities[min((excess-1)/perSeverity, content.Major.Index())])
	}
}
