package fight_test

import "testing"

func TestAShieldTakesTheWholeWoundOfABlockedAttackUntilAMajorOneDestroysIt(t *testing.T) {
	tt := newTable(t, pat("equipment: [shield]"))
	for range 3 { // the third overflows
		tt.Has("Pat.equipment", "Shield")
		tt.Play("Bandit attack Pat", "Pat block with shield : 9")
		tt.Reopen()
	}
	tt.Lacks("Pat.equipment", "Shield")
	tt.Want("Pat.wounds.minor.taken", 0)
	tt.Play("Bandit attack Pat")
	tt.Refuses("Pat block with shield", "no shield")
}

func TestAShieldIsNoHelpToAFailedBlock(t *testing.T) {
	tt := newTable(t, pat("equipment: [shield]"))
	tt.Play("Ogre attack Pat", "Pat block with shield : 14")
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Has("Pat.equipment", "Shield")
}
