package fight_test

import "testing"

func TestSmokeHindersShotsThroughItForAMinute(t *testing.T) {
	tt := onMap(t, "V . . . . . . . . H", grenadier("smoke"), "H | weapons: [smg]")
	tt.Play("V throw grenade at 4,0 : 6")
	wantTotal(t, tt, "H attack V with smg : 5", 7)
	tt.Play("wait 1 minute")
	wantTotal(t, tt, "H attack V with smg : 5", 11)
}

func TestSmokeHindersTheDodgeTooUnlessTheDodgerSeesThroughIt(t *testing.T) {
	tt := onMap(t, "V . . . H K L", grenadier("smoke"), "H", "K", "L | cyberware: [cybereye, cybereye, low light/ir/uv]")
	tt.Play("V throw grenade at K : 6", "K attack H with brawling : 6 5 1 1", "K attack L with brawling : 6 5")
	tt.Want("H.hp", 38)
	tt.Want("L.hp", 40)
}

func TestWithoutAMapSmokeClingsToThoseItCaught(t *testing.T) {
	tt := cast(t, grenadier("smoke"), "H | weapons: [smg]")
	tt.Play("range V H 10", "V throw grenade at H : 6")
	wantTotal(t, tt, "H attack V with smg : 5", 7)
}

func TestAnInfraredScopeCancelsDarkness(t *testing.T) {
	wantTotal(t, cast(t, armed("{type: smg, attachments: [infrared scope]}"), "H"), "V attack H with smg obscured : 2", 12)
}
