package fight_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestMeleeIsOpposedByEvasionWithinReach(t *testing.T) {
	tt := onMap(t, "V H K", armed("medium melee"), "H | skills: {evasion: 4}", "K")
	tt.Play("V attack H with medium melee : 5 5")
	tt.Want("last.success", false)
	tt.Refuses("V attack K with medium melee : 5 5", "4 m away")
}

func TestTheUnconsciousDoNotDefend(t *testing.T) {
	tt := cast(t, armed("light melee"), "H")
	tt.Play("set H condition unconscious", "V attack H with light melee : 2 4")
	tt.Want("H.hp", 36)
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
