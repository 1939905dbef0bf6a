package fight_test

import "testing"

func TestOnlyTheLuckThatIsSpentIsAdded(t *testing.T) {
	tt := cast(t, "V")
	wantTotal(t, tt, "V check stealth dv 13 : 5", 11)
	wantTotal(t, tt, "V check stealth dv 13 luck 4 : 5", 15)
	tt.Want("V.luck", 2)
	tt.Refuses("V check stealth dv 13 luck 3 : 5", "2 LUCK left")
}

func TestLuckRefillsWithANewSessionAndNotWithRest(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("V check stealth dv 13 luck 4 : 5", "rest 1 day")
	tt.Want("V.luck", 2)
	tt.Play("new session")
	tt.Want("V.luck", 6)
}

func TestADefenderWhoAsksCanSpendLuck(t *testing.T) {
	tt := cast(t, "V", "H | dodge: ask")
	tt.Play("V check stealth vs H perception", "H defend luck 2 : 7 5")
	tt.Want("last.success", false)
	tt.Want("H.luck", 4)
}
