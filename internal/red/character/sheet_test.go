package character_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/red/character"
)

func TestHitPointsFollowBODYAndWILL(t *testing.T) {
	for stats, hp := range map[string]int{"body: 2, will: 2": 20, "body: 8, will: 3": 40, "body: 7, will: 6": 45, "body: 15, will: 10": 75} {
		if file, _ := mustRead(t, "stats: {"+stats+"}"); character.Compile(catalog(t), file.Build).MaxHP != hp {
			t.Errorf("%s does not make %d HP", stats, hp)
		}
	}
}

func TestALargerMagazineCannotBeConcealed(t *testing.T) {
	for weapon, want := range map[string]bool{"smg": true, "{type: smg, attachments: [extended magazine]}": false, "shotgun": false} {
		if file, _ := mustRead(t, "weapons: ["+weapon+"]"); file.Weapons[0].Compile(catalog(t)).Concealable != want {
			t.Errorf("%s: want concealable to be %t", weapon, want)
		}
	}
}
