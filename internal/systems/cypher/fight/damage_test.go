package fight_test

import "testing"

func TestWeaponsDo24Or6Damage(t *testing.T) {
	tt := newTable(t, pat("weapons: [dagger, mace, maul]"))
	for i, weapon := range []string{"dagger", "mace", "maul"} {
		tt.Play("set Bandit health 30", "Pat attack Bandit with "+weapon+" : 15")
		tt.Want("Bandit.health", 30-[]int{2, 4, 6}[i])
	}
}

func TestARollOf17To20Adds1To4Damage(t *testing.T) {
	tt := newTable(t, pat(""))
	for face, health := range map[string]int{"16": 28, "17": 27, "18": 26, "19": 25, "20": 24} {
		tt.Play("set Bandit health 30", "Pat attack Bandit with unarmed : "+face)
		tt.Want("Bandit.health", health)
	}
}

func TestALevelOfEffortAddsThreeDamage(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat attack Bandit with unarmed might damage effort 1 : 6")
	tt.Want("last.target", 6)
	tt.Want("Bandit.health", 25)
	tt.Want("Pat.pools.might.value", 7)
}

func TestAnNPCsArmorComesOffTheDamage(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat attack Ogre with unarmed : 12")
	tt.Want("Ogre.health", 20)
	tt.Play("Pat attack Ogre with unarmed : 19")
	tt.Want("Ogre.health", 17)
}

func TestAnNPCWithNoHealthLeftIsDefeated(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("set Bandit health 1", "Pat attack Bandit with unarmed : 6")
	tt.Want("Bandit.defeated", true)
	tt.Refuses("Bandit attack Pat", "defeated")
	tt.Refuses("Pat attack Bandit with unarmed : 6", "already down")
}
