package fight_test

import "testing"

func TestATiedFacedownDoesNothing(t *testing.T) {
	tt := cast(t, "V cool=7", "H")
	tt.Play("V facedown H : 9 10")
	tt.Refuses("H back down", "not been asked")
}

func TestStandingFirmCosts2AgainstTheWinnerUntilTheyAreBeaten(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H | hp: 21", "K")
	tt.Play("H facedown V : 6 5", "V stand firm", "rest 3 days")
	wantTotal(t, tt, "V attack K with heavy pistol : 2", 12)
	wantTotal(t, tt, "V attack H with heavy pistol : 2", 10)
	tt.Play("set H hp 1", "V attack H with heavy pistol : 9 1 1 1")
	wantTotal(t, tt, "V attack H with heavy pistol : 2", 12)
}

func TestBackingDownCostsNothing(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H")
	tt.Play("H facedown V : 6 5", "V back down")
	wantTotal(t, tt, "V attack H with heavy pistol : 2", 12)
}

func TestInTheFullGameAFacedownAddsReputationAndIsCritical(t *testing.T) {
	wantTotal(t, core(cast(t, "V | reputation: -3", "H")), "V facedown H : 10 2 5", 15)
}

func TestWhoeverIsFacedDownCanSpendLuck(t *testing.T) {
	tt := cast(t, "V", "H | dodge: ask")
	tt.Play("V facedown H", "H defend luck 3 : 7 5")
	tt.Said("H wins")
	tt.Want("H.luck", 3)
}
