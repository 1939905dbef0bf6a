package fight_test

import "testing"

func TestAGuardsDefenseIsEasedUntilTheirNextAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 20", "Pat guard")
	nextRound(tt)
	tt.Play("next", "Ogre attack Pat", "Pat dodge : 20")
	tt.Want("last.target", 12)
	tt.Play("next", "Bandit guard", "next", "Pat attack Bandit with unarmed : 2")
	tt.Want("last.target", 9)
	tt.Lacks("Pat.conditions", "Guarding")
}

func TestAGuardWastesAFoesActionWithAnEasedSpeedTask(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat guard", "next", "Pat bar Ogre : 12")
	tt.Want("last.target", 12)
	tt.Refuses("Ogre attack Pat", "already taken")
}

func TestAGuardHasOneTryAtEachFoe(t *testing.T) {
	tt := newTable(t, pat("xp: 1"))
	tt.Play("start : 15")
	tt.Refuses("Pat bar Ogre : 12", "not standing guard")
	tt.Play("Pat guard", "next", "Pat bar Ogre : 11")
	tt.Refuses("Pat bar Ogre : 12", "already tried")
	tt.Play("next", "next", "Pat reroll : 12", "next", "Ogre attack Pat")
}
