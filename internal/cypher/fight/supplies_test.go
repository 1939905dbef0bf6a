package fight_test

import "testing"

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

func TestAManifestCypherTakesARollForItsPowerAndThenForItself(t *testing.T) {
	for dice, want := range map[string]string{
		"45 1": "Comprehension", "46 1": "Adhesion Bomb", "80 4": "Decay Metal", "81 7": "Corrosive Bomb", "92 8": "Enhanced Armor",
		"93 30": "Cluster Bomb", "98 31": "Question", "99 13": "Gigantic Bomb", "100 14": "Incredible Speed",
	} {
		tt := newTable(t, pat(""))
		tt.Play("Pat draw cypher manifest : " + dice)
		tt.Has("Pat.cyphers", want)
	}
}

func TestACypherCanBeDrawnFromANamedTableUpToTheLimit(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat draw cypher low : 3", "Pat draw cypher power boost : 5")
	tt.Want("Pat.cyphers", []string{"Contingent Activator", "Area Boost"})
	tt.Refuses("Pat draw cypher : 5", "only 2 cyphers")
}
