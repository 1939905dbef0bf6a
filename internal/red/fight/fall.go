package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
	"github.com/referee-rpg/referee/internal/verb"
)

const highestFall = 500

var fallAction = action{
	ID: "fall", Label: "Fall", Tab: stage.GMTab, Ready: (*draft).mayHarm,
	Fields: fields{verb.Number("metres", "Metres", 1, highestFall, setCount).From(10), verb.Filler[draft]("m"), luckField.Label("")},
	Cost:   unwilled, Do: (*Fight).fall,
}

// fall does 2d6 damage for each full 10 m, less armor, and may break a leg.
func (f *Fight) fall(c *Combatant, a *Action) {
	const metresPerPair = 10
	f.log.Say(game.Plain, "%s falls %d m.", c.Name, a.Count)
	if a.Count >= metresPerPair {
		f.suffer(c, &Action{Item: ArmoredDamage, Dice: a.Count / metresPerPair * 2})
		f.endure(c, &Action{Item: content.HardLanding, Luck: a.Luck})
	}
}
