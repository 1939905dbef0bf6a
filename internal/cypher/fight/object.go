package fight

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
)

// Destroyed reports whether a broken object has taken as much damage again as its first level.
func (c *Combatant) Destroyed() bool { return c.NPC.Object && c.Down() && c.Wrecked >= c.NPC.Level }

// damageObject takes a level off an object for each point of damage beyond its level.
func (f *Fight) damageObject(by, object *Combatant, damage effect.Sum) {
	before := object.Health
	object.Health = max(0, before-max(0, damage.Total-before))
	if before == 0 {
		object.Wrecked = min(object.Wrecked+damage.Total, character.MaxPoints)
	}
	switch {
	case object.Destroyed():
		f.log.Say(game.Harm, "%s is destroyed.", object.Name)
	case object.Down():
		f.log.Say(game.Harm, "%s is broken.", object.Name)
	case object.Health < before:
		f.log.Say(game.Harm, "%s is damaged.", object.Name)
	default:
		f.log.Say(game.Plain, "%s holds.", object.Name)
	}
	if f.log != nil {
		// An NPC's damage is its level.
		f.log.Confide(by.Secret(), "%s = %d damage", damage.String(), damage.Total)
		f.log.Confide(object.Secret(), "Level %d → %d", before, object.Health)
	}
}
