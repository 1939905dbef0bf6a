package fight_test

import "testing"

func TestDrawingAnAttackBindsTheFoeAndHindersDefenseTwoSteps(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 15 2", "Pat draw attack Bandit", "next", "next")
	tt.Refuses("Bandit attack Sam", "has drawn")
	tt.Play("Bandit attack Pat", "Pat dodge : 15")
	tt.Want("last.target", 15)
}

func TestDrawingASmartFoeTakesAnIntellectRoll(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat draw attack Ogre resisted effort 1 : 11")
	tt.Want("Pat.pools.intellect.value", 7)
	tt.Lacks("Ogre.conditions", "Drawn")
}

func TestTwoWhoDrawOneAttackCancelOut(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 16 15", "Pat draw attack Ogre", "next", "Sam draw attack Ogre")
	for _, name := range []string{"Pat", "Sam", "Ogre"} {
		tt.Want(name+".conditions", []string{})
	}
}
