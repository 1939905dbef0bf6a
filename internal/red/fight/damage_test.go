package fight_test

import (
	"fmt"
	"strings"
	"testing"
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
	if log := fmt.Sprint(tt.Store.Log[len(tt.Store.Log)-1].Lines); !strings.Contains(log, "HP 40 → 28") || strings.Contains(log, "body SP") {
		t.Errorf("the log should have the damage and no ablation:\n%s", log)
	}
}

func TestMeleeWeaponsMeetHalfTheArmorRoundedUp(t *testing.T) {
	tt := cast(t, armed("medium melee"), armored)
	tt.Play("V attack H with medium melee : 5 5 3 4")
	tt.Want("H.hp", 39)
	tt.Want("H.sp.body", 10)
}

func TestBrawlingMeetsFullArmorWithDiceByBODY(t *testing.T) {
	for body, dice := range map[int]int{4: 1, 5: 2, 6: 2, 7: 3, 10: 3, 11: 4} {
		tt := cast(t, fmt.Sprintf("V body=%d", body), "H | armor: leathers")
		tt.Play("V attack H with brawling : 6 5" + strings.Repeat(" 5", dice))
		tt.Want("H.hp", 40-(5*dice-4))
	}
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

func TestAStunWeaponKnocksOutAt1HPWithNoInjuryOrAblation(t *testing.T) {
	tt := cast(t, armed("stun gun"), "H | armor: kevlar, hp: 5")
	tt.Play("V attack H with stun gun : 5 6 6 6")
	tt.Want("H.hp", 1)
	tt.Want("H.sp.body", 7)
	tt.Has("H.conditions", "unconscious")
}
