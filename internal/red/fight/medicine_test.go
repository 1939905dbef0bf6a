package fight_test

import (
	"fmt"
	"testing"
)

func TestTheDVToStabilizeGoesByWoundStateWithTheBetterSkill(t *testing.T) {
	for hp, dv := range map[int]int{39: 10, 20: 13, 0: 15} {
		tt := cast(t, "V | skills: {first aid: 1, paramedic: 2}", fmt.Sprintf("H | hp: %d", hp))
		tt.Play(fmt.Sprintf("V stabilize H : %d", dv-8))
		tt.Lacks("H.conditions", "stabilized")
		tt.Play(fmt.Sprintf("V stabilize H : %d", dv-7))
		tt.Want("H.conditions", []string{"stabilized"})
	}
}

func TestInTheFullGameStabilizingFromMortalKnocksOut(t *testing.T) {
	tt := core(cast(t, "V tech=8", "H | hp: 0"))
	tt.Play("V stabilize H : 9")
	tt.Has("H.conditions", "unconscious")
}

func TestAQuickFixLastsTheRestOfTheDay(t *testing.T) {
	tt := cast(t, "V | injuries: [collapsed lung], skills: {paramedic: 4}")
	tt.Play("V quick fix V collapsed lung : 6", "wait 23 hours")
	tt.Want("V.move", 6)
	tt.Want("V.death_save_penalty", 0)
	tt.Play("wait 59 minutes")
	tt.Want("V.move", 4)
}

func TestAQuickFixTakesTwentyActionsInAFight(t *testing.T) {
	tt := cast(t, "V | injuries: [torn muscle]")
	tt.Play("start : 5", "V quick fix V torn muscle")
	tt.Said("20 Actions")
}

func TestSomeQuickFixesAreForGood(t *testing.T) {
	tt := cast(t, "V | injuries: [torn muscle]")
	tt.Play("V quick fix V torn muscle : 8")
	tt.Want("V.injuries", []string{})
}

func TestATreatmentTakesFourHoursAndSomeoneElse(t *testing.T) {
	tt := cast(t, "V | injuries: [broken leg]", "H | skills: {paramedic: 4}")
	tt.Refuses("V treat V broken leg : 9", "themselves")
	tt.Play("set V condition on surge", "wait 16 hours", "H treat V broken leg : 5")
	tt.Has("V.conditions", "on surge")
	tt.Play("H treat V broken leg : 6")
	tt.Want("V.conditions", []string{})
	tt.Want("V.injuries", []string{})
}

func TestTheWorstInjuriesNeedAMedtechsSurgery(t *testing.T) {
	tt := cast(t, "V | injuries: [lost eye]", "H | skills: {paramedic: 9}", "K | role: medtech, specialties: {surgery: 3}")
	tt.Refuses("H quick fix V lost eye : 9", "no Quick Fix")
	tt.Refuses("H treat V lost eye : 9", "Medtech")
	wantTotal(t, tt, "K treat V lost eye : 6", 18)
	tt.Want("V.injuries", []string{})
}

func TestSpeedhealRestoresBODYAndWILLOnceADayAndNotToTheDying(t *testing.T) {
	tt := cast(t, "V | hp: 10, gear: [{name: speedheal, count: 3}]", "H | hp: 0")
	tt.Play("V use speedheal")
	tt.Want("V.hp", 22)
	tt.Want("V.gear.speedheal.count", 2)
	tt.Refuses("V use speedheal", "again yet")
	tt.Refuses("V use speedheal on H", "mortally wounded")
}

func TestStimLiftsTheSeriousWoundPenaltyForAnHour(t *testing.T) {
	tt := cast(t, "V | hp: 10, gear: [stim]")
	tt.Play("V use stim")
	wantTotal(t, tt, "V check stealth dv 9 : 5", 11)
	tt.Play("wait 1 hour")
	wantTotal(t, tt, "V check stealth dv 9 : 5", 9)
}

func TestRapidetoxEndsDrugsAndPoisons(t *testing.T) {
	tt := cast(t, "V | gear: [rapidetox]", "H")
	tt.Play("H suffer sedative : 2", "set H condition on stim", "V use rapidetox on H")
	tt.Want("H.conditions", []string{"prone"})
}
