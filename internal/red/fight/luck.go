package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
)

func (f *Fight) hasLuck(c *Combatant, wanted int) error {
	if wanted > c.Luck {
		return f.Forbid("Using LUCK", "%s has %d LUCK left; spend no more than that", c.Name, c.Luck)
	}
	return nil
}

// spendOnRoll uses up the LUCK that a combatant put on a roll, and the GM's modifier that was waiting for one.
func (c *Combatant) spendOnRoll(luck int) {
	c.Luck = max(0, c.Luck-luck)
	c.Boost = Mod{}
}

// NewSession refills everyone's LUCK.
func (f *Fight) NewSession() {
	for _, c := range f.Here() {
		c.Luck = f.Stat(c, content.LUCK)
		c.LuckOwed = 0
	}
	f.log.Say(game.Turn, "A new session: everyone's LUCK is full.")
}

func (f *Fight) canSetLuckAside(*Combatant, *Action) error {
	if !f.Rules.CriticalInitiative {
		return f.Forbid("Initiative", "initiative takes no LUCK under these rules; the GM can use \"rule critical initiative on\"")
	}
	return nil
}

func (f *Fight) setLuckAside(c *Combatant, a *Action) {
	c.InitiativeLuck = a.Luck
	f.log.Say(game.Plain, "%s will put %d LUCK on initiative.", c.Name, a.Luck)
}
