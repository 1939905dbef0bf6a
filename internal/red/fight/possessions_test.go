package fight_test

import "testing"

func TestAttachmentsAndRoundsGoWithAWeaponThatIsHandedOver(t *testing.T) {
	tt := cast(t, armed("{type: assault rifle, spent: 5, attachments: [extended magazine, bayonet]}")+", cyberware: [cyberarm, wolvers]", "H")
	tt.Play("V give assault rifle to H")
	tt.Want("H.weapons.assault rifle.loaded", 30)
	tt.Has("H.weapons", "bayonet")
	tt.Lacks("V.weapons", "bayonet")
	tt.Refuses("V give wolvers to H", "possession")
	tt.Play("transfer assault rifle from H to V")
	tt.Has("V.weapons", "bayonet")
	tt.Has("V.weapons", "wolvers")
}

func TestAPlayerLootsOnlyTheHelpless(t *testing.T) {
	tt := cast(t, "V", "H | weapons: [smg]")
	seat := tt.Seat("V")
	tt.RefusesAs(seat, "V take smg from H", "smg")
	tt.Play("set H condition unconscious")
	tt.PlayAs(seat, "V take smg from H")
	tt.Has("V.weapons", "smg")
}

func TestHPAndHumanitySurviveARestart(t *testing.T) {
	tt := cast(t, "V body=8")
	tt.Play("set V hp 17", "set V humanity 23")
	tt.Reopen()
	tt.Want("V.hp", 17)
	tt.Want("V.humanity", 23)
}
