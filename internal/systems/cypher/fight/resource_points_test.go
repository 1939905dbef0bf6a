package fight_test

import "testing"

func TestAdvancementsBringResourcePointsByTier(t *testing.T) {
	tt := seasoned(t, "")
	tt.Play("Pat advance effort", "set Pat tier 3", "Pat advance recovery", "set Pat tier 5", "Pat advance edge might")
	tt.Want("Pat.resource_points", 1+2+3)
	tt.Play("Pat spend 4 resource points for a contact")
	tt.Refuses("Pat spend 3 resource points", "has 2 resource points")
}

func TestHandyAddsAResourcePointThatIsOnlyForCrafting(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [handy], xp: 4"))
	tt.Play("Pat advance effort")
	tt.Refuses("Pat spend 2 resource points", "has 1 resource point")
	tt.Play("Pat spend 2 resource points crafting for a cart")
	tt.Want("Pat.resource_points", 0)
}
