package fight_test

import "testing"

func TestMinorWoundsNeverHinderAndOverflowIntoModerate(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Repeat(4, "Pat wound minor")
	tt.Want("Pat.wounds.minor.taken", 3)
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Want("Pat.hindered", 0)
}

func TestTheLastModerateWoundHindersAndTheNextIsMajor(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Repeat(2, "Pat wound moderate")
	tt.Want("Pat.hindered", 0)
	tt.Play("Pat wound moderate", "Pat task intellect difficulty 3 : 9")
	tt.Want("last.target", 12)
	tt.Play("Pat wound moderate")
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Want("Pat.hindered", 2)
}

func TestEachMajorWoundHindersAndTheLastKills(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Repeat(2, "Pat wound major")
	tt.Want("Pat.hindered", 2)
	tt.Want("Pat.dead", false)
	tt.Play("Pat wound major")
	tt.Want("Pat.dead", true)
	tt.Refuses("Pat task might difficulty 1 : 9", "dead")
}

func TestDamageBeyondAPoolBecomesOneWound(t *testing.T) {
	for damage, severity := range map[string]string{"11": "minor", "14": "minor", "15": "moderate", "18": "moderate", "19": "major", "40": "major"} {
		tt := newTable(t, pat(""))
		tt.Play("Pat damage " + damage + " speed")
		tt.Want("Pat.pools.speed.value", 0)
		tt.Want("Pat.wounds."+severity+".taken", 1)
	}
}

func TestDamageThatOnlyEmptiesAPoolDoesNotWound(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat damage 10 speed")
	tt.Want("Pat.wounds.minor.taken", 0)
}
