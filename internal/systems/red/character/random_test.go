package character_test

import (
	"encoding/json"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

func TestARandomCharacterIsLegalCompleteAndSuitsItsRole(t *testing.T) {
	c, roles := catalog(t), map[string]bool{}
	for seed := range uint64(200) {
		written, err := json.Marshal(character.Random(c, dice.Seeded(seed)))
		if err != nil {
			t.Fatal(err)
		}
		file, problems := mustRead(t, string(written))
		suits := c.Roles.Must(file.Role).Suits
		if len(problems) > 0 || len(file.Weapons) == 0 || len(file.Cyberware) != len(suits.Cyberware) || file.Role == "Netrunner" && file.Item("Cyberdeck") == nil {
			t.Errorf("seed %d: %v\n%s", seed, problems, written)
		}
		roles[file.Role] = true
	}
	if len(roles) != 10 {
		t.Errorf("the roles were %v", roles)
	}
}
