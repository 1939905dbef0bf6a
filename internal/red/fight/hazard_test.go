package fight_test

import "testing"

func TestOnlyTheHottestFireBurnsAtEachTurnsEndUntilPutOut(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("start : 5", "H suffer fire", "H suffer strong fire", "next", "H extinguish", "next")
	tt.Want("H.hp", 36)
}

func TestAFallDoes2d6Each10MetresAndRisksALeg(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("H fall 9", "H fall 25 : 6 6 1 1  9")
	tt.Want("H.hp", 40-3-5)
	tt.Want("H.injuries", []string{"Broken Leg"})
}

func TestPoisonIsResistedOrGoesPastArmor(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("H suffer mild poison : 6", "H suffer mild poison : 5 4")
	tt.Want("H.hp", 36)
}

func TestElectricityMeetsArmor(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("H suffer electrocution : 3 3 3 3 3 3")
	tt.Want("H.hp", 33)
}

func TestDrowningDoesBODYAsEachTurnStarts(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("H suffer drowning", "start : 5", "next")
	tt.Want("H.hp", 28)
}

func TestBrainDamageIsDirectAndNeverCritical(t *testing.T) {
	tt := cast(t, armored)
	tt.Play("H suffer 2d6 brain damage : 6 6")
	tt.Want("H.hp", 28)
	tt.Want("H.injuries", []string{})
}

func TestOnlyTheGMDealsHarm(t *testing.T) {
	tt := cast(t, "V")
	seat := tt.Seat("V")
	for _, line := range []string{"V suffer 1 damage", "V suffer fire", "V fall 5"} {
		tt.RefusesAs(seat, line, "only the GM")
	}
}
