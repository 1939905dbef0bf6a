package fight_test

import "testing"

func TestTreatmentIsAHealingTaskOfDifficulty03Or6(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", "wounds: {minor: 1, moderate: 1, major: 1}"))
	tt.Play("Pat treat Sam minor")
	tt.Want("Sam.wounds.minor.taken", 0)
	tt.Play("Pat treat Sam moderate : 5")
	tt.Want("Sam.wounds.moderate.taken", 1)
	tt.Play("Pat treat Sam moderate : 6")
	tt.Want("Sam.wounds.moderate.taken", 0)
	tt.Play("Pat treat Sam major effort 1 : 12")
	tt.Want("Sam.wounds.major.taken", 0)
	tt.Want("Pat.pools.intellect.value", 7)
}

func TestTreatmentFitsInAFightOnlyWhereTheGenreMakesItAnAction(t *testing.T) {
	tt := newTable(t, pat("genre: dungeon fantasy, wounds: {minor: 1}"))
	tt.Play("start : 16")
	tt.Refuses("Pat treat Pat minor", "takes a minute")
	tt.Play("genre space opera", "Pat act last", "next", "next", "Pat treat Pat minor")
	tt.Want("Pat.wounds.minor.taken", 0)
}

func TestAFirstAidKitIsAnAssetOnFiveTreatments(t *testing.T) {
	tt := newTable(t, pat("equipment: [first aid kit], wounds: {moderate: 1}"))
	tt.Repeat(5, "Pat treat Pat moderate : 2")
	tt.Want("last.target", 3)
	tt.Play("Pat treat Pat moderate : 2")
	tt.Want("last.target", 6)
}

func TestAFieldKitIsTwoAssetsFiveTimesAndThenOne(t *testing.T) {
	tt := newTable(t, pat("equipment: [medical field kit], wounds: {major: 1}"))
	for _, target := range []int{12, 15, 18} {
		tt.Repeat(5, "Pat treat Pat major : 2")
		tt.Want("last.target", target)
	}
}
