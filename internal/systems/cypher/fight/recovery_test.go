package fight_test

import "testing"

func TestARecoveryIsAD6PlusTierSharedOutFreely(t *testing.T) {
	tt := newTable(t, pat("tier: 2, pools: {might: 1, speed: 1}"))
	tt.Play("Pat recover action : 4")
	tt.Refuses("Pat restore might 5 speed 2", "recovered 6")
	tt.Play("Pat restore might 5 speed 1")
	tt.Want("Pat.pools.might.value", 6)
	tt.Want("Pat.pools.speed.value", 2)
}

func TestPointsThatNoPoolHasRoomForAreLost(t *testing.T) {
	tt := newTable(t, pat("pools: {might: 9}"))
	tt.Play("Pat recover action : 6", "Pat restore might 7")
	tt.Want("Pat.pools.might.value", 10)
	tt.Play("Pat damage 3 might")
	tt.Refuses("Pat restore might 3", "has not been asked")
}

func TestPointsNotYetSharedOutSurviveARestart(t *testing.T) {
	tt := newTable(t, pat("pools: {might: 1}"))
	tt.Play("Pat recover action : 6")
	tt.Reopen()
	tt.Play("Pat restore might 7")
	tt.Want("Pat.pools.might.value", 8)
}

func TestEachRecoveryComesOnceADayInAnyOrder(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat recover hour : 1", "Pat recover action : 1")
	tt.Refuses("Pat recover hour : 1", "today's one-hour")
	tt.Play("Pat recover ten hours : 1")
	tt.Want("Pat.recoveries.hour", 1)
	tt.Want("Pat.recoveries.action", 1)
}

func TestOnlyTheOneActionRecoveryFitsInAFightAndItHealsNoWound(t *testing.T) {
	tt := newTable(t, pat("wounds: {minor: 1}"))
	tt.Play("start : 16")
	tt.Refuses("Pat recover ten minutes : 1", "no time")
	tt.Play("Pat recover action : 1")
	tt.Want("Pat.wounds.minor.taken", 1)
	tt.Refuses("Pat rally minor", "already taken")
}

func TestTheGMsModifierAddsPointsToARecovery(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play(`Pat recover action ease 2 "a hot meal" : 3`)
	tt.Said("for 6 points")
	tt.Play("hinder Pat 1", "Pat recover hour : 3")
	tt.Said("for 3 points")
}

func TestEasingThePainAdds1ForAnAllyInImmediateRange(t *testing.T) {
	tt := newTable(t, able("easing the pain"), core("Sam", ""))
	tt.Play("Sam recover ten minutes : 3")
	tt.Said("for 5 points")
	tt.Play("Sam move away from Pat 10", "start : 2 19", "Sam recover action : 3")
	tt.Said("for 4 points")
}

func TestRegenerativeHealingTakesTheMildestWoundAtItsPrice(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [regenerative healing], wounds: {minor: 1, moderate: 1, major: 1}"))
	for _, might := range []int{10, 8, 3} {
		tt.Play("Pat use regenerative healing")
		tt.Want("Pat.pools.might.value", might)
	}
	tt.Want("Pat.wounds.major.taken", 0)
}
