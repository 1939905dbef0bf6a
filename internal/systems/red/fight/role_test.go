package fight_test

import "testing"

func solo(specialties string) string {
	return armed("assault rifle, heavy pistol") + ", role: solo, specialties: {" + specialties + "}"
}

func TestDamageDeflectionLessensTheFirstDamageOfEachRound(t *testing.T) {
	tt := cast(t, solo("damage deflection: 4"), "H | weapons: [medium pistol]")
	tt.Play("start : 2 9")
	tt.Repeat(2, "H attack V with medium pistol : 9 2 3")
	tt.Want("V.hp", 40-3-5)
	tt.Play("next", "next", "H attack V with medium pistol : 9 2 3")
	tt.Want("V.hp", 29)
}

func TestFumbleRecoveryIgnoresA1OnAttacksAlone(t *testing.T) {
	tt := cast(t, solo("fumble recovery: 4"), "H")
	wantTotal(t, tt, "V attack H with heavy pistol : 1", 11)
	wantTotal(t, tt, "V check stealth dv 9 : 1 3", 4)
}

func TestPrecisionAttackThreatDetectionAndInitiativeReactionAddTheirSteps(t *testing.T) {
	wantTotal(t, cast(t, solo("precision attack: 3"), "H"), "V attack H with heavy pistol : 2", 13)
	wantTotal(t, cast(t, solo("threat detection: 4")), "V check perception dv 9 : 5", 15)
	tt := cast(t, solo("initiative reaction: 4"), "H")
	tt.Play("start : 2 5")
	tt.Want("turn", "V")
}

func TestSpotWeaknessAddsToTheFirstHitOfARound(t *testing.T) {
	tt := cast(t, solo("spot weakness: 4"), "H")
	tt.Play("start : 9 2")
	tt.Repeat(2, "V attack H with heavy pistol : 5 1 1 1")
	tt.Want("H.hp", 40-7-3)
}

func TestSpotWeaknessIsAddedToAutofireAfterTheMultiplier(t *testing.T) {
	tt := cast(t, solo("spot weakness: 4"), armored)
	tt.Play("range V H 14", "V attack H with assault rifle autofire : 9 4 4")
	tt.Want("H.hp", 40-(8*2+4-11))
}

func TestASoloReassignsWithinTheRankForAnActionInAFight(t *testing.T) {
	tt := cast(t, solo("spot weakness: 4"))
	tt.Refuses("V assign threat detection 1", "of 4")
	tt.Refuses("V assign spot weakness 0 precision attack 2", "3 at a time")
	tt.Play("start : 5", "V assign spot weakness 0 threat detection 4")
	tt.Refuses("V check perception dv 9 : 5", "no Action left")
}

func TestRolesAddTheirRanksToTheirChecks(t *testing.T) {
	for _, c := range []struct {
		role, check string
		total       int
	}{
		{"rockerboy", "charismatic impact", 4 + 5},
		{"media", "rumors", 4 + 5},
		{"netrunner", "interface", 4 + 5},
		{"fixer, skills: {trading: 3}", "haggle", 6 + 3 + 4 + 5},
		{"fixer, skills: {trading: 3}", "trading", 6 + 3 + 5},
		{"nomad", "drive land vehicle", 6 + 4 + 5},
		{"nomad", "sea vehicle tech", 6 + 4 + 5},
		{"medtech, specialties: {pharmaceuticals: 1, cryosystems: 2}", "medical tech", 6 + 3 + 5},
	} {
		wantTotal(t, cast(t, "V | role: "+c.role), "V check "+c.check+" dv 9 : 5", c.total)
	}
}

func TestAMakerAddsTheOneSpecialtyThatFitsTheWork(t *testing.T) {
	tt := cast(t, "V | role: tech, specialties: {field: 4, upgrade: 1, fabrication: 3}")
	for work, total := range map[string]int{"": 15, "as upgrade": 12, "as fabrication": 14, "as invention": 11} {
		wantTotal(t, tt, "V check weaponstech dv 9 "+work+" : 5", total)
	}
	tt.Refuses("V assign field expertise 3", "stay where they are")
}
