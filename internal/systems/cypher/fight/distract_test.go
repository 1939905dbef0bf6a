package fight_test

import "testing"

func TestADistractedFoesAttacksAreHinderedButNotItsDefense(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 16 20", "Sam distract Ogre", "next", "Pat attack Ogre with unarmed : 2")
	tt.Want("last.target", 12)
	tt.Play("next", "Ogre attack Pat", "Pat dodge : 20")
	tt.Want("last.target", 12)
	tt.Play("next", "next")
	tt.Lacks("Ogre.conditions", "Distracted")
}
