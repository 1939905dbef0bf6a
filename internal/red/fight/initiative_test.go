package fight_test

import "testing"

func TestInitiativeIsREFAndADieInDescendingOrder(t *testing.T) {
	tt := cast(t, "V ref=4", "H ref=8", "K")
	tt.Play("start : 6 3 6")
	tt.Want("order", []string{"K", "H", "V"})
	tt.Repeat(3, "next")
	tt.Want("round", 2)
	tt.Want("turn", "K")
}

func TestTiesAreRerolledAmongTheTiedAlone(t *testing.T) {
	tt := cast(t, "V", "H", "K")
	tt.Play("start : 3 3 4  5 5  8 9")
	tt.Want("order", []string{"K", "H", "V"})
}

func TestWoundsDoNotLowerInitiative(t *testing.T) {
	tt := cast(t, "V | hp: 5", "H")
	tt.Play("start : 5 4")
	tt.Want("turn", "V")
}

func TestAConcussionLowersInitiative(t *testing.T) {
	tt := cast(t, "V | injuries: [concussion]", "H")
	tt.Play("start : 5 4")
	tt.Want("turn", "H")
}

func TestInitiativeIsCriticalAndTakesLuckOnlyInTheFullGame(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Refuses("V initiative luck 2", "takes no LUCK")
	tt.Play("start : 10 1", "end", "rules core", "V initiative luck 4", "start : 9 10 2")
	tt.Want("order", []string{"V", "H"})
	tt.Want("V.luck", 2)
}

func TestALatecomerTakesTheirPlaceInTheQueue(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("start : 9 2", "foe Punk combat 10 hp 20 : 6")
	tt.Want("order", []string{"V", "Punk", "H"})
}
