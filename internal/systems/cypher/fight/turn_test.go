package fight_test

import "testing"

func TestATurnHasOneAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 16", "Pat attack Bandit with unarmed : 9")
	tt.Refuses("Pat task might difficulty 2 : 9", "already taken")
	nextRound(tt)
	tt.Want("round", 2)
	tt.Play("Pat task might difficulty 2 : 9")
}

func TestNobodyActsOutOfTurn(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 2")
	tt.Refuses("Pat attack Bandit with unarmed : 9", "turn")
}

func TestTheDefeatedHaveNoTurn(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 16", "set Ogre health 0", "next")
	tt.Want("turn", "Bandit")
}

func TestADefenseCostsNoAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 12", "Ogre attack Pat", "Pat dodge : 15", "next", "Pat attack Bandit with unarmed : 9")
	tt.Want("Bandit.health", 28)
}

func TestAFightCannotEndWithADefenseUnanswered(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 12", "Ogre attack Pat")
	tt.Refuses("end", "Pat")
}
