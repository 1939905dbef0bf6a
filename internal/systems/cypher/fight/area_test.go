package fight_test

import "testing"

func TestAnAreaAttackRollsForEachTargetAndPaysOnceForTwoDamageALevel(t *testing.T) {
	tt := newTable(t, pat("type: Barbarian, weapons: [grenade]"))
	tt.Refuses("Pat attack Bandit and Ogre with unarmed : 9 9", "one target")
	tt.Play("Pat attack Bandit and Ogre with grenade damage effort 1 : 9 15")
	tt.Want("Bandit.health", 24)
	tt.Want("Ogre.health", 16)
	tt.Want("Pat.pools.speed.value", 8)
	tt.Lacks("Pat.equipment", "Grenade")
}

func TestSomeAreaAttacksDoDamageOnAMiss(t *testing.T) {
	tt := newTable(t, holding("corrosive bomb"))
	tt.Play("Pat use corrosive bomb on Ogre and Bandit : 2 2")
	tt.Want("Bandit.health", 28)
}

func TestAPowerNeverRollsAgainstAPlayerCharacter(t *testing.T) {
	tt := newTable(t, holding("corrosive bomb"), core("Sam", ""))
	tt.Refuses("Pat use corrosive bomb difficulty 3 and Sam : 9 9", "not for allies")
}

func TestAnNPCsAreaAttackHindersDodgesButNotBlocks(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("Bandit attack Pat and Sam", "Sam block : 9")
	tt.Want("last.target", 9)
	tt.Want("Sam.wounds.minor.taken", 1)
	tt.Play("Pat dodge : 11")
	tt.Want("last.target", 12)
	tt.Want("Pat.wounds.moderate.taken", 1)
}
