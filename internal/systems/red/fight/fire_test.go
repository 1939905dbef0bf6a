package fight_test

import "testing"

func TestOnlyTheHottestFireBurnsAtEachTurnsEndUntilPutOut(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("start : 5", "H suffer fire", "H suffer strong fire", "next", "H extinguish", "next")
	tt.Want("H.hp", 36)
}
