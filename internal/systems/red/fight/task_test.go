package fight_test

import "testing"

func TestComplementaryChecksGiveOneBonusOnce(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Repeat(2, "H check education dv 9 helping V : 5")
	wantTotal(t, tt, "V check deduction dv 13 : 5", 12)
	wantTotal(t, tt, "V check deduction dv 13 : 5", 11)
}

func TestAFailedComplementaryCheckGivesNothing(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("H check education dv 13 helping V : 5")
	wantTotal(t, tt, "V check deduction dv 13 : 5", 11)
}

func TestALongTaskIsRolledOnItsLastAction(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("start : 5", "V check pick lock dv 9 taking 9 seconds", "next", "V continue", "next")
	wantTotal(t, tt, "V continue : 5", 11)
}

func TestExtraTimeTakesFourTimesAsLong(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("start : 5", "V check pick lock dv 9 extra time", "next", "V continue", "next", "V continue", "next")
	wantTotal(t, tt, "V continue : 5", 12)
}

func TestALongJobTiesUpOnlyWhoeverDoesIt(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("set H condition on stim", "V check library search dv 9 taking 2 days : 5")
	tt.Has("H.conditions", "on stim")
	tt.Refuses("V check forgery dv 9 taking 1 hour : 5", "at work")
	tt.Play("V check perception dv 9 : 5", "rest 2 days", "V check forgery dv 9 taking 1 hour : 5")
}

func TestOnlyARolesMembersRollItsAbilities(t *testing.T) {
	tt := cast(t, "V")
	tt.Refuses("V check interface dv 9 : 5", "only a Netrunner")
	tt.Refuses("V check surgery dv 9 helping V : 5", "only a Medtech")
}
