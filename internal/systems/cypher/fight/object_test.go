package fight_test

import "testing"

func TestAnObjectLosesALevelForEachPointBeyondItsLevel(t *testing.T) {
	tt := newTable(t, pat("type: Barbarian, weapons: [mace]"))
	tt.Play("object Door level 6", "effect Pat Strong damage 3", "effect Pat Sure ease 9")
	for _, level := range []int{5, 3, 0} {
		tt.Play("Pat attack Door with mace")
		tt.Want("Door.health", level)
	}
	tt.Said("Door is broken")
	tt.Play("Pat attack Door with mace")
	tt.Said("Door is destroyed")
	tt.Refuses("Pat attack Door with mace", "already down")
}

func TestAnObjectTakesNoTurnsAndTheGMCanChangeItsLevel(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("object Door level 6", "set Door level 2", "start : 15")
	tt.Lacks("order", "Door")
	tt.Refuses("Door attack Pat", "is an object")
	tt.Refuses("Pat distract Door", "cannot be distracted")
	tt.Play("Pat attack Door with unarmed : 2")
	tt.Want("last.target", 3)
}
