package fight_test

import "testing"

func TestStartingMoneyBuysOneModerateItem(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("Pat buy broadsword", "no money for an expensive item")
	tt.Play("Pat buy backpack")
	tt.Has("Pat.equipment", "backpack")
	tt.Refuses("Pat buy rope", "no money")
	tt.Play("set Pat expensive funds 1", "Pat buy broadsword")
	tt.Want("Pat.funds.expensive", 0)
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

func TestAnOverrideBuysNoMoreThanCanBeCarried(t *testing.T) {
	tt := newTable(t, pat("belongings: {items: [{name: Pebble, count: 200}]}"))
	tt.Refuses("override Pat buy greatsword", "cannot carry any more")
}
