package fight_test

import "testing"

func TestAStunWeaponKnocksOutAt1HPWithNoInjuryOrAblation(t *testing.T) {
	tt := cast(t, armed("stun gun"), "H | armor: kevlar, hp: 5")
	tt.Play("V attack H with stun gun : 5 6 6 6")
	tt.Want("H.hp", 1)
	tt.Want("H.sp.body", 7)
	tt.Has("H.conditions", "unconscious")
}
