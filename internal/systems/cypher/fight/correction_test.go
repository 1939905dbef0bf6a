package fight_test

import "testing"

func TestTheGMsModifierIsForTheNextRollOnly(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play(`hinder Pat 2 "fog"`, "Pat task might difficulty 2 : 9")
	tt.Want("last.target", 12)
	tt.Said("fog 2")
	tt.Play("Pat task might difficulty 2 : 9")
	tt.Want("last.target", 6)
}

func TestAModifierOnAnNPCIsTheOppositeOnThePlayersRoll(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("hinder Bandit 1", "Bandit attack Pat", "Pat dodge : 9")
	tt.Want("last.target", 6)
	tt.Play("set Ogre condition dazed", "Pat attack Ogre with unarmed : 9")
	tt.Want("last.target", 9)
}

func TestTheGMsOwnConditionLastsUntilItIsCleared(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play(`set Pat condition "Seasick" hinder 2`, "Pat task might difficulty 2 : 9", "Pat task might difficulty 2 : 9")
	tt.Want("last.target", 12)
	tt.Play("clear Pat seasick", "Pat task might difficulty 2 : 9")
	tt.Want("last.target", 6)
}

func TestANewLevelLeavesAnNPCsHealthAsItWas(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Wolf level 2", "set Wolf level 4")
	tt.Want("Wolf.max_health", 6)
}

func TestOnlyTheGMCorrectsOrHandsOutCyphers(t *testing.T) {
	tt := newTable(t, pat(""))
	seat := tt.Seat("Pat")
	for _, line := range []string{"set Pat might 10", "Pat gain retaliation", "ease Pat 2", "genre any", "accept Pat", "allow focus fights dirty"} {
		tt.RefusesAs(seat, line, "only the GM")
	}
}
