package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// readyReroll has the rules keep a combatant's next roll, if a power could reroll it for less than another try is worth.
// It returns that power's technique, or nil.
func (t *Tactician) readyReroll(c *fight.Combatant, stake float32) *technique {
	tq := t.worthUsing(c, t.kits[c.ID-1].rerolls, stake)
	if tq != nil {
		t.f.Revising = c.ID
	}
	return tq
}

// rerollFailure follows the roll that readyReroll was for.
func (t *Tactician) rerollFailure(c *fight.Combatant, tq *technique) {
	if tq == nil {
		return
	}
	t.f.Revising = game.Nobody
	if c.Latest != nil && !c.Latest.Success {
		if again := (fight.Action{Verb: fight.React, Actor: c.ID, Item: tq.power.Name}); t.allows(&again) {
			t.f.Fumbled = false // the die that is kept decides
			t.do(&again)
		}
	}
	c.Latest = nil
	t.intrudeOnFumble(c)
}
