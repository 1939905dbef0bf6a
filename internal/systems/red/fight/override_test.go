package fight_test

import "testing"

func TestAnOverriddenSpecialMoveIsStillRolledAgainstEvasion(t *testing.T) {
	tt := cast(t, "V | skills: {karate: 4, taekwondo: 4}", "H")
	tt.Refuses("V use bone breaking strike on H : 5 5 1 1", "WILL 8")
	tt.Play("override V use bone breaking strike on H : 5 5 1 1")
	tt.Want("H.hp", 40-2-5)
	tt.Play("set V move 8", "start : 9 2", "override V use flying kick on H : 2 9")
	tt.Want("last.success", false)
}

func TestAnOverriddenKickWithNowhereToLandLeavesTheKickerInPlace(t *testing.T) {
	tt := onMap(t, ". V K H", artist("taekwondo"), "K", "H")
	tt.Play("override V use flying kick on H : 2 9")
	tt.Want("V.at", []int{1, 0})
}

func TestNoOverrideLoadsRoundsThatDoNotFit(t *testing.T) {
	tt := cast(t, armed("smg"))
	tt.Refuses("override V reload smg with flashbang", "do not fit")
	tt.Play("V draw smg", "V drop smg")
	tt.Refuses("override V reload smg with flashbang", "do not fit")
}

func TestNoOverrideGivesAWeaponToItsOwner(t *testing.T) {
	tt := cast(t, armed("smg"))
	tt.Play("start : 5", "V draw smg", "V drop smg")
	tt.Refuses("override V give smg to V", "already has it")
}

func TestNoOverrideHealsTheDead(t *testing.T) {
	tt := cast(t, "V | gear: [speedheal]", "H | hp: 0, dead: true")
	tt.Refuses("override V use speedheal on H", "is dead")
}

func TestNoOverrideHoldsAnActionOutsideTheQueue(t *testing.T) {
	tt := cast(t, "V", "H | hp: 0, dead: true")
	tt.Play("start : 5", "set H hp 5", "set H condition unconscious")
	tt.Refuses("override H hold 1 grab V", "not in the turn order")
}
