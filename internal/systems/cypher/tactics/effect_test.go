package tactics_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

func TestNoEffectOfTheGMsUpsetsATrial(t *testing.T) {
	const encounter = `{system: cypher, sides: {party: [{name: Pat, ` + monk + `}], foes: [{name: Ogre, level: 4, health: 60}]}}`
	for target := range content.Targets {
		for _, effect := range []string{"Pat Odd %s -20", "Pat Odd %s 20", "Ogre Odd %s -20", "Ogre Odd %s 20"} {
			line := "effect " + fmt.Sprintf(effect, target)
			t.Run(line, func(t *testing.T) {
				trial(t, tableOf(t, encounter, line), &tape{Rand: rand.New(rand.NewPCG(1, 2))})
			})
		}
	}
}
