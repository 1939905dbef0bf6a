package fight_test

import "testing"

func TestOnlyREF8DodgesShotsAndOnlyInTheFullGame(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H ref=8 | dodge: always", "K ref=7 | dodge: always")
	tt.Play("V attack H with heavy pistol : 4 1 1 1", "rules core", "V attack K with heavy pistol : 4 1 1 1", "V attack H with heavy pistol : 4 8")
	tt.Want("H.hp", 37)
	tt.Want("K.hp", 37)
}

func TestADodgeReplacesTheRangeDVEvenWhenLower(t *testing.T) {
	tt := core(cast(t, armed("heavy pistol"), "H ref=8 | dodge: always"))
	tt.Play("V attack H with heavy pistol : 2 2 1 1 1")
	tt.Want("H.hp", 37)
}

func TestADodgeIsAskedBeforeTheRollOrByAStandingAnswer(t *testing.T) {
	tt := core(cast(t, armed("heavy pistol"), "H ref=8 | dodge: ask"))
	tt.Play("V attack H with heavy pistol", "H stand : 2")
	tt.Said("DV 13")
	tt.Play("H standing answer always", "V attack H with heavy pistol : 2 9")
	tt.Said("H: DEX 6")
}

func TestTheUnawareDoNotDodge(t *testing.T) {
	tt := core(cast(t, armed("heavy pistol"), "H ref=8 | dodge: always"))
	tt.Play("V attack H with heavy pistol unaware : 2")
	tt.Said("unawares")
}
