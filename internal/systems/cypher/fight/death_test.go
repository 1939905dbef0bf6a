package fight_test

import "testing"

func TestNothingMoreIsAskedOfSomeoneWhoDies(t *testing.T) {
	for _, death := range []string{"Pat dodge : 2", "Pat wound major", "set Pat major wounds 3", `effect Pat Curse major wounds -1`} {
		tt := newTable(t, pat("wounds: {major: 2}"))
		tt.Play("Ogre attack Pat", "Bandit attack Pat", "call Pat might difficulty 2", death)
		tt.Want("Pat.dead", true)
		tt.Want("prompts", []string{})
	}
}

func TestAFightStartsWithoutSomeoneWhoDiesBeforeRollingInitiative(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Begin("start : 16")
	tt.Play("set Sam major wounds 3")
	tt.Want("order", []string{"Pat", "Ogre", "Bandit"})
}

func TestTheAttacksThatADeathEndedComeBackIfARerollUndoesIt(t *testing.T) {
	tt := newTable(t, pat("xp: 2, wounds: {major: 2}"))
	tt.Play("Ogre attack Pat", "Bandit attack Pat", "ease Pat 2", "Pat dodge : 2", "Pat reroll : 3")
	tt.Want("prompts", []string{})
	tt.Play("Pat reroll : 18")
	tt.Want("prompts", []string{"Pat dodges or blocks Bandit's attack"})
}
