package fight

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/text"
)

func (f *Fight) canSpendXP(c *Combatant, _ *Action) error {
	if c.XP < 1 {
		return game.Refuse("XP", "that costs 1 XP, and %s has none", c.Name)
	}
	return nil
}

func (f *Fight) intrude(c *Combatant, a *Action) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Intrude, Actor: c.Ref(), Note: a.Task})
	c.XP--
}

// Intrude is the GM's intrusion. Of its 2 XP, one is passed to another player, if there is one.
func (f *Fight) Intrude(on, sharer *Combatant) {
	f.log.Say(game.Ruling, "The GM intrudes on %s.", on.Name)
	f.Award(on, 1)
	if sharer != nil {
		f.Award(sharer, 1)
	}
}

// Award is the GM giving a player character XP.
func (f *Fight) Award(c *Combatant, xp int) {
	f.log.Report(game.Success, game.Result{Kind: text.GainXP, Target: c.Ref(), Amount: xp})
	f.log.Conceal(c.Secret())
	c.XP = min(c.XP+xp, character.MaxTally)
}
