package fight_test

import "testing"

func TestAFallDoes2d6Each10MetresAndRisksALeg(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("H fall 9", "H fall 25 : 6 6 1 1  9")
	tt.Want("H.hp", 40-3-5)
	tt.Want("H.injuries", []string{"Broken Leg"})
}
