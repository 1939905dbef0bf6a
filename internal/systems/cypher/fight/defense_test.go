package fight_test

import "testing"

func TestADodgeAvoidsTheWound(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Bandit attack Pat", "Pat dodge : 9")
	tt.Want("Pat.wounds.moderate.taken", 0)
	tt.Play("Bandit attack Pat", "Pat dodge : 8")
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestABlockMakesTheWoundOneStepLighter(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Ogre attack Pat", "Pat block : 15", "Bandit attack Pat wound minor", "Pat block : 9")
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Want("Pat.wounds.minor.taken", 0)
	tt.Play("Ogre attack Pat", "Pat block : 14")
	tt.Want("Pat.wounds.major.taken", 1)
}

func TestABlockIsPaidWithMightAndADodgeWithSpeed(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Bandit attack Pat", "Pat block effort 1 : 6")
	tt.Want("Pat.pools.might.value", 7)
	tt.Play("Bandit attack Pat", "Pat dodge effort 1 : 6")
	tt.Want("Pat.pools.speed.value", 7)
}

func TestSomeoneWhoDoesNotDefendIsHit(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Bandit attack Pat", "Pat yield")
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestThereIsNoDefenseWithoutAnAttack(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("Pat dodge : 9", "has not been asked")
}

func TestEasingAnNPCsAttackHindersTheDefense(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play(`Bandit attack Pat ease 2 "surprise"`, "Pat dodge : 15")
	tt.Want("last.target", 15)
}

func TestWoundsHinderDefense(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat wound major", "Bandit attack Pat", "Pat dodge : 12")
	tt.Want("last.target", 12)
}

func TestMentalConcentrationTakes4OffIntellectDamage(t *testing.T) {
	tt := newTable(t, holding("mental concentration, mental concentration"))
	tt.Play("Ogre attack Pat against intellect damage 6 intellect", "Pat try using mental concentration : 2")
	tt.Want("Pat.pools.intellect.value", 8)
	tt.Play("set Pat intellect 0", "Ogre attack Pat against intellect damage 20 intellect", "Pat try using mental concentration : 2")
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestAwesomeForceFieldNegatesAWoundFor5Intellect(t *testing.T) {
	tt := newTable(t, able("awesome force field"))
	tt.Play("Pat use awesome force field", "Ogre attack Pat", "Pat block intellect : 2", "Pat react with awesome force field")
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Want("Pat.pools.intellect.value", 5)
}
