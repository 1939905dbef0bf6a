package fight_test

import "testing"

func TestASmartRoundRetriesANearMissWithATargetingScope(t *testing.T) {
	cast(t, loadedWith("smart"), "H").Play("V attack H with heavy pistol : 2")
	tt := cast(t, loadedWith("smart")+", cyberware: [cybereye, targeting scope]", "H")
	tt.Play("V attack H with heavy pistol mod -4 : 2", "V attack H with heavy pistol mod -3 : 2  4  1 1 1")
	tt.Want("H.hp", 37)
}

func TestLuckOnASmartRoundIsSpentOnlyIfItRetries(t *testing.T) {
	tt := cast(t, loadedWith("smart")+", cyberware: [cybereye, targeting scope]", "H")
	tt.Play("V attack H with heavy pistol smart luck 2 : 5 1 1 1")
	tt.Want("V.luck", 6)
	wantTotal(t, tt, "V attack H with heavy pistol smart luck 2 : 2  2  1 1 1", 14)
	tt.Want("V.luck", 4)
}
