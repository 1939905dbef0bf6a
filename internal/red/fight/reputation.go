package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
)

// AwardReputation marks a deed. It replaces a combatant's Reputation only if it is the greater, and never adds to it.
func (f *Fight) AwardReputation(c *Combatant, level int) {
	if level <= max(c.Reputation, -c.Reputation) {
		f.log.Say(game.Ruling, "%s is already known for as much.", c.Name)
		return
	}
	f.SetBuild(c, "Reputation", c.Reputation, level, func(b *character.Build) { b.Reputation = level })
}
