package fight_test

import "testing"

func TestTakingTheAttackIsAHitAndAMinorWoundOnceARound(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Refuses("Sam intercept Pat", "no attack")
	tt.Play("start : 16 20", "next", "next", "Ogre attack Pat", "Sam intercept Pat")
	tt.Want("Sam.wounds.major.taken", 1)
	tt.Want("Sam.wounds.minor.taken", 1)
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Refuses("Pat dodge", "not been asked")
	tt.Play("next", "Bandit attack Pat")
	tt.Refuses("Sam intercept Pat", "already")
}

func TestTakeOneForTheTeamStopsAttacksUpToLevel4(t *testing.T) {
	for foe, minor := range map[string]int{"Bandit": 0, "Ogre": 1} {
		tt := newTable(t, holding("take one for the team"), core("Sam", ""))
		tt.Play(foe+" attack Sam", "Pat intercept Sam using take one for the team")
		tt.Want("Pat.wounds.minor.taken", minor)
	}
}
