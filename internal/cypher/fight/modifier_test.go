package fight_test

import "testing"

func TestEachCircumstanceMovesAnAttackByItsSteps(t *testing.T) {
	tt := newTable(t, pat("weapons: [blowgun]"))
	for name, steps := range map[string]int{
		"surprise": 2, "invisible": 2, "shot from hiding": 2, "high ground": 1, "unlocated": 1, "cover": -1, "range limit": -1, "dim light": -1,
		"fast target": -1, "mist": -1, "dense mist": -1, "deep water": -1, "unsteady footing": -1, "strange gravity": -1,
		"very dim light": -2, "underwater": -2, "disarming": -2, "aimed at a limb": -2, "blinding": -3, "unseen target": -4,
	} {
		tt.Play("Pat attack Ogre with blowgun given " + name + " : 2")
		tt.Want("last.target", 3*(4-steps))
	}
}

func TestALuckyShotCosts1XP(t *testing.T) {
	tt := newTable(t, pat("xp: 1"))
	tt.Play("Pat attack Bandit with unarmed given lucky shot : 2")
	tt.Want("last.target", 18)
	tt.Refuses("Pat attack Bandit with unarmed given lucky shot : 2", "XP")
}

func TestAModifierOnAnNPCsAttackIsTheOppositeOnTheDefense(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Bandit attack Pat given surprise", "Pat dodge : 15")
	tt.Want("last.target", 15)
}

func TestAModifierIsGivenOnceAndOnlyToItsKindOfRoll(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("Pat task might difficulty 2 given cover : 5", "does not apply")
	tt.Refuses("Pat attack Bandit with unarmed given cover given cover : 5", "twice")
	tt.Refuses("Pat recover action given passing a guard : 5", "leave that out")
}
