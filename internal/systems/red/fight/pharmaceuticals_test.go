package fight_test

import "testing"

func TestAMedtechMakesADoseForEachLevelOfADrugTheyKnow(t *testing.T) {
	tt := cast(t, "V | role: medtech, specialties: {pharmaceuticals: 1, cryosystems: 2}, money: 250")
	tt.Refuses("V synthesize stim : 5", "not learnt")
	tt.Play("V learn stim", "V synthesize stim : 5")
	tt.Want("V.gear.stim.count", 3)
	tt.Want("V.money", 50)
	tt.Refuses("V learn surge", "has none")
}
