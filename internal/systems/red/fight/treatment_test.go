package fight_test

import "testing"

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
