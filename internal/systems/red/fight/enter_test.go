package fight_test

import "testing"

func TestWhoeverLeavesTheSceneLetsGoAndPassesTheTurnOn(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play(grabs, "start : 9 2", "remove V")
	tt.Want("turn", "H")
	tt.Want("H.conditions", []string{})
}
