package fight

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/game"
)

func (f *Fight) canSpendXP(c *Combatant, _ *Action) error {
	if c.XP < 1 {
		return game.Refuse("XP", "that costs 1 XP, and %s has none", c.Name)
	}
	return nil
}

func (f *Fight) spendXP(c *Combatant) {
	f.log.Confide(c.Secret(), "XP %d → %d", c.XP, c.XP-1)
	c.XP--
}

func (f *Fight) intrude(c *Combatant, a *Action) {
	f.log.Say(game.Ruling, "%s intrudes: %s.", c.Name, a.Task)
	f.spendXP(c)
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
	c.XP = min(c.XP+xp, character.MaxTally)
	f.log.Say(game.Success, "%s gains %d XP.", c.Name, xp)
	f.hideLineAbout(c)
}
