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
