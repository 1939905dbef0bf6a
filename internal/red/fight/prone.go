package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/text"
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
