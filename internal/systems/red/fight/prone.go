package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// GetUp ends being prone.
const GetUp Verb = "get up"

var (
	getUpAction = action{
		ID: GetUp, Label: "Get up", Tab: moveTab, When: func(d *draft) bool { return d.who().Is(content.Prone) },
		Cost: anAction, Check: (*Fight).canGetUp, Do: (*Fight).getUp,
	}
	dropProneAction = action{
		ID: "drop prone", Label: "Drop prone", Tab: moveTab, When: func(d *draft) bool { return !d.who().Is(content.Prone) },
		Cost: onOwnTurn, Do: (*Fight).dropProne,
	}
)

func (f *Fight) canGetUp(c *Combatant, _ *Action) error {
	if !c.Is(content.Prone) {
		return game.Refuse("Being Prone", "%s is not prone", c.Name)
	}
	return nil
}

func (f *Fight) getUp(c *Combatant, _ *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.GetUp, Actor: c.Ref()})
	f.endCondition(c, content.Prone)
}

func (f *Fight) dropProne(c *Combatant, _ *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.DropProne, Actor: c.Ref()})
	f.addCondition(c, Condition{Name: content.Prone})
}
