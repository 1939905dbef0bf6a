package fight_test

import "testing"

func TestAFailedTaskCanBeTriedAgainOnlyWithBetterChances(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("V check pick lock dv 15 for the safe : 2")
	tt.Refuses("V check pick lock dv 15 for the safe : 9", "already failed")
	tt.Refuses("V check pick lock dv 15 luck 2 for the safe : 9", "already failed")
	tt.Play("H check pick lock dv 15 for the safe : 2")
	wantTotal(t, tt, "V check pick lock dv 15 extra time for the safe : 9", 16)
}

func TestLUCKBettersTheChancesOnlyUnderItsSwitch(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("V check perception dv 20 for the safe luck 1 : 2")
	tt.Refuses("V check perception dv 20 for the safe luck 2", "already failed")
	core(tt)
	tt.Refuses("V check perception dv 20 for the safe luck 1", "spend more LUCK")
	tt.Play("V check perception dv 20 for the safe luck 2 : 2")
}
