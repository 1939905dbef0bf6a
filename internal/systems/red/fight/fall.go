package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

const highestFall = 500

var fallAction = action{
	ID: "fall", Label: "Fall", Tab: scene.GMTab, Ready: (*draft).mayHarm,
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
