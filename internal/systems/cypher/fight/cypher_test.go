package fight_test

import "testing"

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

func TestADealFillsEveryoneToTheirLimit(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", "cyphers: [retaliation]"), core("Lee", "wounds: {major: 3}"))
	tt.Refuses("deal Lee cyphers", "no player character")
	tt.Refuses("deal Ogre cyphers", "no player character")
	tt.Play("deal party cyphers : 1 4 19")
	tt.Want("Pat.cyphers", []string{"Amazing Effort", "Berserk"})
	tt.Want("Sam.cyphers", []string{"Retaliation", "Double Attack"})
	tt.Refuses("deal party cyphers", "no player character")
	tt.Play("Sam discard retaliation", "deal Sam cyphers power boost : 5")
	tt.Has("Sam.cyphers", "Area Boost")
}

func TestNobodyHasMoreCyphersThanTheLimit(t *testing.T) {
	tt := newTable(t, holding("retaliation, perfect moment"), core("Sam", "cyphers: [amazing effort]"))
	tt.Refuses("Pat gain equipment cache", "only 2 cyphers")
	tt.Refuses("Sam give amazing effort to Pat", "only 2 cyphers")
	tt.Play("Pat discard retaliation", "Pat gain equipment cache")
	tt.Has("Pat.cyphers", "equipment cache")
}

func TestTheGMDrawsACypherOnAD100(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.RefusesAs(tt.Seat("Pat"), "Pat draw cypher : 3", "GM")
	tt.Play("Pat draw cypher : 3", "Pat draw cypher : 74")
	tt.Want("Pat.cyphers", []string{"Amazing Effort", "Perfect Moment"})
	tt.Refuses("Pat draw cypher : 1", "only 2 cyphers")
}
