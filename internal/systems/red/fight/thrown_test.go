package fight_test

import "testing"

func TestAThrownMeleeWeaponMeetsFullArmorAndIsGone(t *testing.T) {
	tt := cast(t, armed("heavy melee"), armored)
	tt.Play("V throw heavy melee at H : 7 4 4 5")
	tt.Said("DV 16")
	tt.Want("H.hp", 38)
	tt.Want("V.weapons.heavy melee.where", "dropped")
}
