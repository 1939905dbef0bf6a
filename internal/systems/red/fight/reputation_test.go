package fight_test

import "testing"

func TestADeedReplacesReputationOnlyIfItIsGreater(t *testing.T) {
	tt := cast(t, "V | reputation: 3")
	tt.Play("award V 2 reputation")
	tt.Want("V.reputation", 3)
	tt.Play("award V 5 reputation")
	tt.Want("V.reputation", 5)
}
