package fight_test

import "testing"

func TestNobodyHasMoreCyphersThanTheLimit(t *testing.T) {
	tt := newTable(t, holding("retaliation, perfect moment"), core("Sam", "cyphers: [amazing effort]"))
	tt.Refuses("Pat gain equipment cache", "only 2 cyphers")
	tt.Refuses("Sam give amazing effort to Pat", "only 2 cyphers")
	tt.Play("Pat discard retaliation", "Pat gain equipment cache")
	tt.Has("Pat.cyphers", "equipment cache")
}

func TestStartingMoneyBuysOneModerateItem(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("Pat buy broadsword", "no money for an expensive item")
	tt.Play("Pat buy backpack")
	tt.Has("Pat.equipment", "backpack")
	tt.Refuses("Pat buy rope", "no money")
	tt.Play("set Pat expensive funds 1", "Pat buy broadsword")
	tt.Want("Pat.funds.expensive", 0)
}

func TestArmorCountsOnlyWhileItIsWorn(t *testing.T) {
	tt := newTable(t, pat("armor: chainmail"), core("Sam", ""))
	tt.Play("Pat give chainmail to Sam", "Pat task speed difficulty 2 : 9")
	tt.Want("last.target", 6)
	tt.Refuses("Pat wear chainmail", "possession")
	tt.Play("Sam wear chainmail", "Sam task speed difficulty 2 : 9")
	tt.Want("last.target", 12)
	tt.Play("Sam wear none", "Sam task speed difficulty 2 : 9")
	tt.Want("last.target", 6)
}

func TestHandingSomethingOverInAFightTakesAnActionAndReach(t *testing.T) {
	tt := newTable(t, pat("weapons: [dagger]"), core("Sam", ""))
	tt.Play("range Pat Sam 10", "start : 17 16")
	tt.Refuses("Pat give dagger to Sam", "10 m away")
	tt.Play("range Pat Sam 2", "Pat give dagger to Sam")
	tt.Has("Sam.equipment", "dagger")
	tt.Refuses("Pat attack Bandit with unarmed : 9", "already taken")
}

func TestTheGMMovesGearAtAnyTimeAndDistance(t *testing.T) {
	tt := newTable(t, pat("weapons: [dagger]"))
	tt.Play("range Pat Bandit 50", "start : 2", "transfer dagger from Pat to Bandit")
	tt.Has("Bandit.equipment", "dagger")
	tt.Lacks("Pat.equipment", "dagger")
}

func TestPlayersLootOnlyTheFallen(t *testing.T) {
	tt := newTable(t, pat(""))
	seat := tt.Seat("Pat")
	tt.Play("set Bandit item mace")
	tt.RefusesAs(seat, "Pat take mace from Bandit", "")
	tt.Play("set Bandit health 0")
	tt.PlayAs(seat, "Pat take mace from Bandit")
	tt.Has("Pat.equipment", "mace")
}
