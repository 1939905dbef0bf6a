package fight

import (
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/text"
)

// Destroyed reports whether a broken object has taken as much damage again as its first level.
func (c *Combatant) Destroyed() bool { return c.NPC.Object && c.Down() && c.Wrecked >= c.NPC.Level }

// damageObject takes a level off an object for each point of damage beyond its level.
func (f *Fight) damageObject(by, object *Combatant, damage effect.Sum) {
	before := object.Health
	tone, kind := game.Harm, text.State
	if before > 0 && damage.Total <= before {
		tone, kind = game.Plain, text.ObjectHolds
	}
	f.log.Report(tone, game.Result{Kind: kind, Actor: by.Ref(), Target: object.Ref()})
	object.Health = max(0, before-max(0, damage.Total-before))
	if before == 0 {
		object.Wrecked = min(object.Wrecked+damage.Total, character.MaxPoints)
	}
	if f.log == nil {
		return
	}
	r := f.log.Result()
	r.Damage = game.SumOf(damage, by.Secret()) // an NPC's damage is its level
	switch {
	case object.Destroyed():
		r.How = "destroyed"
	case object.Down():
		r.How = "broken"
	case object.Health < before:
		r.How = "damaged"
	}
}
