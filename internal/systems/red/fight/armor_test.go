package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestArmorAblatesOnlyWhenDamageGetsPastIt(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), armored)
	tt.Play("V attack H with heavy pistol : 5 4 4 3")
	tt.Want("H.sp.body", 11)
	tt.Play("V attack H with heavy pistol : 5 4 4 4")
	tt.Want("H.hp", 39)
	tt.Want("H.sp", map[string]int{"head": 11, "body": 10})
}

func TestWithNoArmorNothingAblates(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H")
	tt.Play("V attack H with heavy pistol : 5 4 4 4")
	tt.Want("H.sp.body", 0)
	tt.Said("HP 40 → 28")
	tt.Hides(table.GM, "body SP")
}

func TestOnlyTheWorstArmorPenaltyCountsAndOnlyOnce(t *testing.T) {
	tt := cast(t, "V | armor: {head: medium armorjack, body: flak}")
	for _, stat := range []string{"ref", "dex", "move"} {
		tt.Want("V.stats."+stat, 2)
	}
}

func TestArmorCanLeaveItsWearerUnableToMove(t *testing.T) {
	onMap(t, "V", "V move=4 | armor: flak").Refuses("V move 1,0", "MOVE 0")
}

func TestTheBestLayerOfArmorCountsAndAllAblate(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H | armor: kevlar, cyberware: [subdermal armor]", "K")
	tt.Play("V attack H with heavy pistol : 5 4 4 4", "H give body armor to K")
	tt.Want("H.hp", 39)
	tt.Want("H.sp.body", 10)
	tt.Want("K.sp.body", 6)
}
