package fight_test

import "testing"

func TestAShieldTakesTheWholeHitUntilItBreaks(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H | weapons: [bulletproof shield]")
	tt.Play("H draw bulletproof shield", "V attack H with heavy pistol : 5 6 6 6")
	tt.Want("H.hp", 40)
	tt.Play("V attack H with heavy pistol : 5 1 1 1")
	tt.Want("H.hp", 37)
	tt.Play("repair H")
	tt.Want("H.weapons.bulletproof shield.loaded", 10)
}

func TestAShieldTakesAnActionToReadyUnlessItPopsUp(t *testing.T) {
	tt := cast(t, "V | weapons: [bulletproof shield], cyberware: [cyberarm, popup shield]")
	tt.Play("start : 5", "V draw popup shield", "V draw bulletproof shield")
	tt.Refuses("V drop bulletproof shield", "no Action left")
}

func TestAHumanShieldTakesShotsButNotThoseAtTheHead(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H", "K")
	tt.Play("H grab K : 9 2", "H human shield", "V attack H with heavy pistol : 5 1 1 1", "V attack H with heavy pistol aim head : 10 5 1 1 2")
	tt.Want("K.hp", 37)
	tt.Want("H.hp", 32)
}

func TestAHumanShieldTakesAPoisonedArrow(t *testing.T) {
	tt := cast(t, archer("poison"), "H", "K")
	tt.Play("H grab K : 9 2", "H human shield", "V attack H with bow : 6 2 3 3")
	tt.Want("K.hp", 34)
}

func TestADeadHumanShieldHasItsBODYAsHP(t *testing.T) {
	tt := cast(t, "H", "K body=7 | hp: 0")
	tt.Play("H grab K : 9 2", "H human shield", "K death save : 10")
	tt.Want("H.weapons.K's body.loaded", 7)
}
