package fight_test

import "testing"

func TestAPoorWeaponJamsOnANatural1UntilAnActionClearsIt(t *testing.T) {
	tt := cast(t, armed("{type: heavy pistol, quality: poor}"), "H")
	tt.Play("start : 9 2", "V attack H with heavy pistol : 1 1")
	tt.Refuses("V attack H with heavy pistol : 2", "jammed")
	tt.Play("next", "next", "V unjam heavy pistol")
	tt.Refuses("V attack H with heavy pistol : 2", "no Action left")
}

func TestAnExcellentWeaponAdds1(t *testing.T) {
	wantTotal(t, cast(t, armed("{type: heavy pistol, quality: excellent}"), "H"), "V attack H with heavy pistol : 2", 13)
}

func TestLargerMagazinesHoldMore(t *testing.T) {
	tt := cast(t, armed("{type: smg, attachments: [extended magazine]}, {type: shotgun, attachments: [drum magazine]}"))
	tt.Want("V.weapons.smg.loaded", 40)
	tt.Want("V.weapons.shotgun.loaded", 16)
}

func TestASmartgunLinkNeedsAConnection(t *testing.T) {
	gun := armed("{type: smg, attachments: [smartgun link]}")
	wantTotal(t, cast(t, gun, "H"), "V attack H with smg : 2", 12)
	wantTotal(t, cast(t, gun+", cyberware: [neural link, subdermal grip]", "H"), "V attack H with smg : 2", 13)
}

func TestAScopeAdds1From51MetresAndNotOnTopOfTeleOptics(t *testing.T) {
	tt := cast(t, armed("{type: sniper rifle, attachments: [sniping scope]}")+", cyberware: [cybereye, teleoptics]", "H")
	tt.Play("range V H 50")
	wantTotal(t, tt, "V attack H with sniper rifle : 2", 12)
	tt.Play("range V H 51")
	wantTotal(t, tt, "V attack H with sniper rifle : 2", 13)
}

func TestABayonetAndAnUnderbarrelAreWeaponsOfTheirOwn(t *testing.T) {
	tt := cast(t, armed("{type: assault rifle, attachments: [bayonet, underbarrel shotgun]}"), "H")
	tt.Play("V attack H with bayonet : 5 5 4", "V attack H with underbarrel shotgun : 2")
	tt.Want("H.hp", 36)
	tt.Want("V.weapons.underbarrel shotgun.loaded", 1)
	tt.Want("V.weapons.assault rifle.loaded", 25)
}
