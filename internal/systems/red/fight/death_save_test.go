package fight_test

import "testing"

func TestADeathSaveIsOnePlainDieUnderBODYAndGrowsHarder(t *testing.T) {
	tt := cast(t, "V | hp: 0")
	tt.Play("start : 5  5", "next : 1", "next : 3")
	tt.Want("V.state", "mortally wounded")
	tt.Want("V.death_save_penalty", 3)
	tt.Play("next : 3")
	tt.Want("V.state", "dead")
}

func TestA10AlwaysFailsADeathSave(t *testing.T) {
	tt := cast(t, "V body=14 | hp: 0")
	tt.Play("V death save : 10")
	tt.Want("V.state", "dead")
}

func TestStabilizingResetsThePenaltyToItsBase(t *testing.T) {
	tt := cast(t, "V | hp: -7, injuries: [whiplash]", "H | skills: {first aid: 4}")
	tt.Repeat(2, "V death save : 2")
	tt.Want("V.death_save_penalty", 3)
	tt.Play("H stabilize V : 6")
	tt.Want("V.hp", 1)
	tt.Want("V.death_save_penalty", 1)
}

func TestTheDeadTakeNoTurns(t *testing.T) {
	tt := cast(t, "V | hp: 0", "H")
	tt.Play("start : 9 2  9", "next", "next")
	tt.Want("turn", "H")
}

func TestSettingHPSaysWhetherTheDeadComeBack(t *testing.T) {
	tt := cast(t, "V | hp: -5")
	tt.Play("V death save : 10", "set V hp 0")
	tt.Said("still dead")
	tt.Play("set V hp 1")
	tt.Said("V is alive again")
}

func TestDeathSavesGoOnUntilADyingFriendIsStableOrDead(t *testing.T) {
	tt := cast(t, "V | skills: {paramedic: 10}", "H | hp: 0")
	tt.Refuses("rest 1 day", "H is dying")
	tt.Refuses("wait 1 hour", "H is dying")
	tt.Play("start : 9 2")
	tt.Refuses("end", "H is dying")
	tt.Play("V stabilize H : 9", "end")
}
