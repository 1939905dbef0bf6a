package fight_test

import "testing"

func TestACheckMustBeatItsDV(t *testing.T) {
	tt := cast(t, "V | skills: {stealth: 4}")
	tt.Play("V check stealth dv 15 : 5")
	tt.Want("last.success", false)
	tt.Play("V check stealth dv difficult : 6")
	tt.Want("last.success", true)
}

func TestWithoutTheSkillTheSTATStandsAlone(t *testing.T) {
	wantTotal(t, cast(t, "V tech=3"), "V check pick lock dv 13 : 5", 8)
}

func TestTheDefenderWinsATiedOpposedCheck(t *testing.T) {
	tt := cast(t, "V", "H int=7")
	tt.Play("V check stealth vs H perception : 6 5")
	tt.Want("last.success", false)
	tt.Play("V check stealth vs H perception : 7 5")
	tt.Want("last.success", true)
}

func TestACriticalBringsOneMoreDieAndNoMore(t *testing.T) {
	tt := cast(t, "V | skills: {stealth: 4}")
	for faces, total := range map[string]int{"1 10": 1, "1 1": 10, "10 1": 21, "10 10": 30} {
		wantTotal(t, tt, "V check stealth dv 13 : "+faces, total)
	}
}

func TestTheGMsModifiersAddUpWithTheirReasons(t *testing.T) {
	tt := cast(t, "V")
	wantTotal(t, tt, `V check stealth dv 13 mod -2 "gravel" mod 1 : 5`, 10)
	tt.Said("gravel")
}

func TestTheGMsModifierOnTheNextRollCountsOnce(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("mod V -3")
	wantTotal(t, tt, "V check stealth dv 13 : 5", 8)
	wantTotal(t, tt, "V check stealth dv 13 : 5", 11)
}

func TestTheGMsOwnConditionCountsUntilItIsCleared(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("set V condition Hungover mod -1")
	wantTotal(t, tt, "V check stealth dv 13 : 5", 10)
	tt.Play("clear V hungover")
	wantTotal(t, tt, "V check stealth dv 13 : 5", 11)
}

func TestEachSpecialtyIsASkillOfItsOwn(t *testing.T) {
	tt := cast(t, "V | skills: {science (chemistry): 5}")
	wantTotal(t, tt, "V check chemistry dv 13 : 5", 16)
	wantTotal(t, tt, "V check physics dv 13 : 5", 11)
}
