package fight

import (
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
)

// drawsOn reports whether an action draws on a power that is already up, and so does not start it again.
func (a *Action) drawsOn(power *content.Power) bool {
	if a.Verb == Use && a.Item == power.Name {
		return power.Arms() && a.rolls()
	}
	return power.Recurs()
}

// priceIn returns what a power costs as part of an action.
func (c *Combatant) priceIn(a *Action, power *content.Power) int {
	switch {
	case !a.drawsOn(power):
		return c.Price(power)
	case a.Item == power.Name:
		return power.Attack.Cost
	}
	return 0
}

func (f *Fight) canDrawOn(c *Combatant, a *Action, power *content.Power) error {
	switch active, spent := c.Is(power.Name), c.SpentUntil(power); {
	case active == nil || f.powerOf(active) == nil:
		return game.Refuse("Abilities", "%s is not in effect on %s; it has to be used by itself first", power.Name, c.Name)
	case a.Item == power.Name:
		return nil
	case spent != "" && power.Grants.Brought.OncePer != "":
		return f.Forbid("Abilities", "%s cannot be used again %s", power.Name, Ending(spent))
	case !f.bearsOn(power.Grants.Brought.Effects, c, a):
		return game.Refuse("Abilities", "%s does nothing for that; leave it out", power.Name)
	}
	return nil
}

func (f *Fight) drawOn(c *Combatant, a *Action, power *content.Power) {
	active := c.Is(power.Name)
	if active == nil || a.Item == power.Name {
		return
	}
	f.log.Say(game.Plain, "%s draws on %s.", c.Name, power.Name)
	active.Brought = content.NextRoll
	f.ration(c, power, power.Grants.Brought.OncePer)
	f.refresh(c)
}
