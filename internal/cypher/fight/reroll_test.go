package fight_test

import "testing"

func TestARerollCosts1XPCanBeRepeatedAndPaysEffortOnce(t *testing.T) {
	tt := newTable(t, pat("xp: 3, reactions: ask"))
	tt.Refuses("Pat reroll", "no roll")
	tt.Play("Ogre attack Pat", "Pat dodge effort 1 : 11", "Pat reroll : 3")
	tt.Reopen()
	tt.Play("Pat reroll : 12")
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Want("Pat.xp", 1)
	tt.Want("Pat.pools.speed.value", 7)
}

func TestARerollKeepsTheBestDie(t *testing.T) {
	tt := newTable(t, pat("xp: 1, reactions: ask"))
	tt.Play("Pat task might difficulty 4 : 11", "Pat reroll : 1")
	tt.Want("last.success", false)
	tt.Said("11")
	tt.Want("prompts", []string{})
}

func TestAFailureStandsForSomeoneWhoPasses(t *testing.T) {
	tt := newTable(t, pat("xp: 1, reactions: ask"))
	tt.Play("Ogre attack Pat", "Pat dodge : 11", "Pat pass")
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Want("Pat.xp", 1)
}

func TestAnyonesRollCanBeRerolledAndTheBestDieIsKept(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", "xp: 2"))
	tt.Play("Pat attack Bandit with unarmed : 17", "Sam reroll for Pat : 2")
	tt.Want("Bandit.health", 27)
	tt.Play("Sam reroll for Pat : 20")
	tt.Want("Bandit.health", 24)
	tt.Want("Sam.xp", 0)
}

func TestARecoveryCanBeRerolledBeforeItIsSharedOut(t *testing.T) {
	tt := newTable(t, pat("xp: 1, pools: {might: 1}"))
	tt.Play("Pat recover action : 1", "Pat reroll : 6", "Pat restore might 7")
	tt.Want("Pat.pools.might.value", 8)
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
