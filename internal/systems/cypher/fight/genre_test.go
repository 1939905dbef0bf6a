package fight_test

import "testing"

func superhero(more string) string {
	return pat("genre: superheroes, type: Enhanced Hero, heroic_pool: might, " + more)
}

func TestAPowerShiftIsAStandingLevelOfEffort(t *testing.T) {
	tt := newTable(t, superhero("shifts: [accuracy, accuracy, strength]"))
	tt.Play("Pat attack Ogre with unarmed : 2")
	tt.Want("last.target", 6)
	tt.Want("last.cost", 0)
	tt.Play("Pat task might difficulty 4 skill athletics : 2")
	tt.Want("last.target", 6)
}

func TestDefensiveShiftsEaseTheirOwnDefense(t *testing.T) {
	tt := newTable(t, superhero("shifts: [dexterity, resilience, resilience]"))
	tt.Play("Ogre attack Pat", "Pat dodge : 12")
	tt.Want("last.target", 12)
	tt.Play("Ogre attack Pat", "Pat block : 9")
	tt.Want("last.target", 9)
}

func TestAHealingShiftGivesAnotherOneActionRecovery(t *testing.T) {
	tt := newTable(t, superhero("shifts: [healing]"))
	tt.Want("Pat.recoveries.action", 2)
}

func TestSuperheroicsAddsRankToOnePoolsEffortLimitAndRecoveries(t *testing.T) {
	tt := newTable(t, superhero(""))
	tt.Want("Pat.pools.might.max", 10+6+2)
	tt.Refuses("Pat task speed difficulty 6 effort 2 : 9", "Effort of 1")
	tt.Refuses("Pat task might difficulty 6 effort 4 : 9", "Effort of 3")
	tt.Play("Pat task might difficulty 6 effort 3 : 9", "Pat recover action : 1", "Pat restore")
	tt.Want("Pat.pools.might.value", 18-7+2)
}

func TestSuperheroicsTradesAModerateWoundForTwoFreeLevels(t *testing.T) {
	tt := newTable(t, superhero(""))
	tt.Play("Pat task might difficulty 6 using superheroics : 12")
	tt.Want("last.target", 12)
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestSuperheroicsTakesEffortBeyondSix(t *testing.T) {
	tt := newTable(t, superhero("effort: 6"))
	tt.Play("Pat task might difficulty 12 effort 8 : 12")
	tt.Want("last.target", 12)
	tt.Want("last.cost", 17)
}

func TestTheActionGenreAddsWoundBoxesAndTreatsAMinorWoundAsALastAction(t *testing.T) {
	tt := newTable(t, pat("genre: real world action, wounds: {minor: 1}"))
	tt.Want("Pat.wounds.minor.max", 5)
	tt.Want("Pat.wounds.moderate.max", 4)
	tt.Play("start : 15")
	tt.Refuses("Pat treat Pat minor", "Last action")
	tt.Play("Pat act last", "next", "next", "Pat treat Pat minor")
	tt.Want("Pat.wounds.minor.taken", 0)
}

func TestAPracticedKindOfWeaponIsFreelyUsed(t *testing.T) {
	tt := newTable(t, pat("genre: real world, practiced: medium ranged, weapons: [rifle, bat]"))
	tt.Play("Pat attack Bandit with rifle : 2")
	tt.Want("last.target", 9)
	tt.Play("Pat attack Bandit with bat : 2")
	tt.Want("last.target", 12)
}

func TestAnAbilityChosenInTheBuildCountsOnlyForThatChoice(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [combat prowess], choices: {combat prowess: ranged}, weapons: [blowgun]"))
	tt.Play("Pat attack Bandit with unarmed : 10")
	tt.Want("Bandit.health", 28)
	tt.Play("Pat attack Bandit with blowgun : 10")
	tt.Want("Bandit.health", 25)
}
