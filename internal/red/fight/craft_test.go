package fight_test

import "testing"

func TestRepairGoesByThePriceTierAndTiesUpOnlyTheRepairer(t *testing.T) {
	tt := cast(t, "V | skills: {basic tech: 6}", armored)
	tt.Play("set H sp 4", "set H condition on stim", "V repair body of H : 5")
	tt.Want("H.sp.body", 4)
	tt.Has("H.conditions", "on stim")
	tt.Refuses("V repair body of H : 6", "1 day left")
	tt.Play("rest 1 day", "V repair body of H : 6")
	tt.Want("H.sp.body", 11)
}

func TestAMedtechMakesADoseForEachLevelOfADrugTheyKnow(t *testing.T) {
	tt := cast(t, "V | role: medtech, specialties: {pharmaceuticals: 1, cryosystems: 2}, money: 250")
	tt.Refuses("V synthesize stim : 5", "not learnt")
	tt.Play("V learn stim", "V synthesize stim : 5")
	tt.Want("V.gear.stim.count", 3)
	tt.Want("V.money", 50)
	tt.Refuses("V learn surge", "has none")
}
