package fight_test

import "testing"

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
