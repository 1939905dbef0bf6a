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

func TestAnyonesRollCanBeRerolledAndTheBestDieIsKept(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", "xp: 2"))
	tt.Play("Pat attack Bandit with unarmed : 17", "Sam reroll for Pat : 2")
	tt.Want("Bandit.health", 27)
	tt.Play("Sam reroll for Pat : 20")
	tt.Want("Bandit.health", 24)
	tt.Want("Sam.xp", 0)
}

func TestARollStandsOnceSomethingHasComeOfIt(t *testing.T) {
	tt := newTable(t, pat("xp: 1"), core("Sam", ""))
	tt.Play("Pat attack Bandit with unarmed : 2", "Sam attack Bandit with unarmed : 10")
	tt.Refuses("Pat reroll : 10", "no roll that can still be changed")
}

func TestARecoveryCanBeRerolledBeforeItIsSharedOut(t *testing.T) {
	tt := newTable(t, pat("xp: 1, pools: {might: 1}"))
	tt.Play("Pat recover action : 1", "Pat reroll : 6", "Pat restore might 7")
	tt.Want("Pat.pools.might.value", 8)
}

func TestALateCypherEasesARollThatIsMade(t *testing.T) {
	tt := newTable(t, holding("amazing effort, berserk"))
	tt.Play("Pat task might difficulty 4 : 6")
	tt.Refuses("Pat react with berserk", "before a roll")
	tt.Play("Pat react with amazing effort")
	tt.Want("last.success", true)
	tt.Lacks("Pat.cyphers", "Amazing Effort")
}

func TestRollingAnewKeepsTheNewDie(t *testing.T) {
	tt := newTable(t, holding("fortunate fluke"))
	tt.Play("Pat attack Bandit with unarmed : 19", "Pat choose hit an object", "Pat react with fortunate fluke : 10")
	tt.Want("Bandit.health", 28)
}

func TestDesperationGivesOneFreeRerollARoundToTheBadlyWounded(t *testing.T) {
	tt := newTable(t, pat("wounds: {moderate: 2}"))
	tt.Play("set Pat condition desperate", "start : 15", "Pat task might difficulty 4 : 2", "Pat reroll : 3")
	tt.Refuses("Pat reroll : 12", "has none")
	nextRound(tt)
	tt.Play("Pat task might difficulty 4 : 2", "Pat reroll : 12")
	tt.Want("last.success", true)
}

func TestAWoundDoesNotPayForRerollingTheDefenseThatLetItIn(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("set Pat condition desperate", "start : 2", "Ogre attack Pat", "Pat dodge : 2")
	tt.Refuses("Pat reroll : 15", "has none")
}
