package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

var distractAction = action{
	ID: "distract", Label: "Distract", Tab: teamworkTab, When: (*draft).Fighting, Fields: fields{npcField},
	Cost: anAction, Check: (*Fight).canDistract, Do: (*Fight).distract,
}

func (f *Fight) canDistract(c *Combatant, a *Action) error {
	if foe := f.Who(a.Target); foe == c || foe.PC != nil || !foe.Able() {
		return game.Refuse("Cooperation", "%s cannot be distracted; choose another NPC who is up", foe.Name)
	}
	return f.CheckFighting()
}

func (f *Fight) distract(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.Distract, Actor: c.Ref(), Target: f.RefOf(a.Target)})
	f.put(f.Who(a.Target), Active{Name: content.Distracted, Until: content.NextTurn, By: c.ID})
}
