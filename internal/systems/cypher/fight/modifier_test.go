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

func TestPowersCancelTheModifiersThatTheyName(t *testing.T) {
	for _, c := range []struct {
		who, clauses string
		target       int
	}{
		{"keen eye", "given very dim light given cover", 9},
		{"eyes adjusted", "given very dim light", 6},
		{"eyes adjusted", "given darkness", 9},
	} {
		tt := newTable(t, able(c.who))
		tt.Play("Pat attack Bandit with unarmed " + c.clauses + " : 9")
		tt.Want("last.target", c.target)
	}
}

func TestOverwatchIgnoresCoverForItsOwnShotOnly(t *testing.T) {
	tt := newTable(t, armed("overwatch", "bow"))
	tt.Play("Pat move away from Bandit 10", "Pat attack Bandit with bow given cover given range limit using overwatch : 2")
	tt.Want("last.target", 12)
	tt.Play("Pat attack Bandit with bow given cover : 2")
	tt.Want("last.target", 15)
}

func TestRevealUnseenUndoesInvisibility(t *testing.T) {
	tt := newTable(t, holding("reveal unseen"))
	tt.Play("start : 19", "Pat use reveal unseen", "Pat attack Bandit with unarmed given unseen target : 9")
	tt.Want("last.target", 6)
	tt.Play("next", "Ogre attack Pat given invisible", "Pat dodge : 15")
	tt.Want("last.target", 15)
}
