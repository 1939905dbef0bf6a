package fight_test

import "testing"

func TestRallyingCosts2Or5MightWhateverTheEdge(t *testing.T) {
	tt := newTable(t, pat("type: Monk, edge: might, wounds: {minor: 2, moderate: 2}"))
	tt.Play("Pat rally minor", "Pat rally moderate")
	tt.Want("Pat.pools.might.value", 5)
	tt.Want("Pat.wounds.minor.taken", 1)
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Play("Pat rally minor")
	tt.Refuses("Pat rally moderate", "costs 5 Might")
	tt.Refuses("Pat rally minor", "no minor wound")
}

func TestOnlySuperheroesRallyFromAMajorWound(t *testing.T) {
	tt := newTable(t, pat("wounds: {major: 1}"))
	tt.Refuses("Pat rally major", "only superheroes")
	tt.Play("genre superheroes", "Pat rally major")
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Want("Pat.pools.might.value", 0)
}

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
