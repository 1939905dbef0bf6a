package character_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red/character"
)

func TestHitPointsFollowBODYAndWILL(t *testing.T) {
	for stats, hp := range map[string]int{"body: 2, will: 2": 20, "body: 8, will: 3": 40, "body: 7, will: 6": 45, "body: 15, will: 10": 75} {
		if file, _ := mustRead(t, "stats: {"+stats+"}"); character.Compile(catalog(t), file.Build).MaxHP != hp {
			t.Errorf("%s does not make %d HP", stats, hp)
		}
	}
}

func TestHitPointsFollowWhatRaisesEitherSTAT(t *testing.T) {
	for _, stat := range []string{"body", "will"} {
		file, _ := mustRead(t, "stats: {body: 4, will: 4}\ntraits: [{name: Tough, adds: {"+stat+": 2}}]")
		if hp := character.Compile(catalog(t), file.Build).MaxHP; hp != 35 {
			t.Errorf("2 more %s makes %d HP, want 35", stat, hp)
		}
	}
}
