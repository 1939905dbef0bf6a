package fight_test

import "testing"

func TestARerollTakesBackEvenADeath(t *testing.T) {
	tt := newTable(t, pat("xp: 1, wounds: {major: 2}"))
	tt.Play("Ogre attack Pat", "Pat dodge ease 2 : 3")
	tt.Want("Pat.dead", true)
	tt.Play("Pat reroll : 15")
	tt.Want("Pat.wounds.major.taken", 2)
	tt.Want("Pat.xp", 0)
}

func TestARollStandsOnceSomethingHasComeOfIt(t *testing.T) {
	tt := newTable(t, pat("xp: 1"), core("Sam", ""))
	tt.Play("Pat attack Bandit with unarmed : 2", "Sam attack Bandit with unarmed : 10")
	tt.Refuses("Pat reroll : 10", "no roll that can still be changed")
}

func TestASecretChangeToItsTargetLeavesARollOpenAndOutlastsTheReroll(t *testing.T) {
	tt := newTable(t, pat("xp: 1"))
	tt.Play("set Bandit health 6", "Pat attack Bandit with unarmed : 2", "secretly set Bandit health 5", "Pat reroll : 12")
	tt.Want("Bandit.health", 3)
}

func TestASecretAttackThatWaitsForItsDieLeavesAnotherRollOpen(t *testing.T) {
	tt := newTable(t, pat("xp: 1"), core("Sam", ""))
	tt.Play("set Bandit health 6", "Pat attack Bandit with unarmed : 2")
	tt.Begin("secretly Sam attack Bandit with unarmed :")
	tt.Play(": 12", "Pat reroll : 12")
	tt.Want("Bandit.health", 2)
}
