package fight_test

import "testing"

func TestAnActionHeldForAnEventIsUsedOnAnothersTurn(t *testing.T) {
	tt := cast(t, armed("very heavy pistol"), "H")
	tt.Play("start : 9 2", `V hold until "he moves" attack H with very heavy pistol`, "next", "V trigger : 5 1 2 3 4")
	tt.Want("H.hp", 30)
	tt.Refuses("V trigger : 2", "not holding")
}

func TestAnActionHeldToANumberComesAtThatPlaceInTheQueue(t *testing.T) {
	tt := cast(t, armed("very heavy pistol"), "H", "K")
	tt.Play("start : 9 6 2")
	tt.Refuses("V hold 16 attack H with very heavy pistol", "lower number")
	tt.Play("V hold 10 attack H with very heavy pistol", "next")
	tt.Refuses("V trigger : 2", "waiting for 10")
	tt.Play("next", "V trigger : 2")
	tt.Want("turn", "K")
}

func TestAHeldActionLapsesWithTheRound(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("start : 9 2", `V hold "he moves" grab H`, "next", "next")
	tt.Refuses("V trigger : 5 5", "not holding")
}

func TestMovementCannotBeHeld(t *testing.T) {
	tt := onMap(t, "V", "V")
	tt.Play("start : 9")
	tt.Refuses(`V hold "he moves" move 1,1`, "not movement")
}
