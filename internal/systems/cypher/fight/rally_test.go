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

func TestAnOverrideHealsNoWoundThatIsNotThere(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("override Pat rally major", "no major wound")
	tt.Play("start : 15")
	tt.Refuses("override Pat treat Pat minor", "no minor wound")
}
