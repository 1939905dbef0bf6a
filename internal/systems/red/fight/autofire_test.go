package fight_test

import "testing"

func TestAutofireHasItsOwnSkillAndRangeTable(t *testing.T) {
	tt := cast(t, "V | skills: {shoulder arms: 9, autofire: 2}, weapons: [assault rifle]", "H")
	wantTotal(t, tt, "V attack H with assault rifle autofire : 5", 13)
	tt.Said("DV 22")
	tt.Want("V.weapons.assault rifle.loaded", 15)
	tt.Refuses("V attack H with assault rifle autofire aim head : 5", "aimed shot")
}

func TestAutofireMultiplies2d6ByTheMarginUpToItsCap(t *testing.T) {
	tt := cast(t, armed("smg"), armored)
	tt.Play("range V H 10", "V attack H with smg autofire : 9 4 4")
	tt.Want("H.hp", 40-(16-11))
	tt.Play("V attack H with smg autofire : 10 9 4 4")
	tt.Want("H.hp", 35-(24-10))
}

func TestShellsAreNotFiredOnAutofire(t *testing.T) {
	tt := cast(t, armed("{type: assault rifle, ammo: shell, custom: {caliber: shotgun}}"), "H")
	tt.Refuses("V attack H with assault rifle autofire : 9 3 3", "fired singly")
}
