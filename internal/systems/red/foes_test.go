package red_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func TestReadyFoesAreOfferedWithTheirNumbers(t *testing.T) {
	hints := map[string]string{}
	for _, choice := range optionOf(t, tabletest.New(t, red.System, duel).Menu(table.GM), "Add foes").Fields[0].Choices {
		hints[choice.Label] = choice.Hint
	}
	for foe, want := range map[string]string{
		"Street Thug":  "A pipe and a grudge. 20 HP, SP 4. Medium Melee +8 · 2d6.",
		"Chrome Wreck": "More metal than mind. 55 HP, SP 11. Heavy SMG +14 · 3d6, Wolvers +14 · 3d6.",
		"Pit Champion": "Needs no weapon. 50 HP, SP 7. Brawling +14 · 3d6, Karate +15 · 3d6.",
	} {
		if hints[foe] != want {
			t.Errorf("%s: got %q, want %q", foe, hints[foe], want)
		}
	}
}
