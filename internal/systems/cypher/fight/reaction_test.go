package fight_test

import "testing"

func TestALateCypherEasesARollThatIsMade(t *testing.T) {
	tt := newTable(t, holding("amazing effort, berserk"))
	tt.Play("Pat task might difficulty 4 : 6")
	tt.Refuses("Pat react with berserk", "before a roll")
	tt.Play("Pat react with amazing effort")
	tt.Want("last.success", true)
	tt.Lacks("Pat.cyphers", "Amazing Effort")
}

func TestRollingAnewKeepsTheNewDie(t *testing.T) {
	tt := newTable(t, holding("fortunate fluke"))
	tt.Play("Pat attack Bandit with unarmed : 19", "Pat choose hit an object", "Pat react with fortunate fluke : 10")
	tt.Want("Bandit.health", 28)
}

func TestRetaliationStrikesBackOutOfTurnForTwo(t *testing.T) {
	tt := newTable(t, holding("retaliation"))
	tt.Play("start : 10", "next", "next")
	tt.Refuses("Pat use retaliation", "just attacked")
	tt.Play("Bandit attack Pat", "Pat dodge : 9")
	tt.Refuses("Pat use retaliation on Ogre", "just attacked")
	tt.Play("Pat use retaliation")
	tt.Want("Bandit.health", 28)
}

func TestTheMomentToRetaliatePassesWithOnesOwnTurn(t *testing.T) {
	tt := newTable(t, holding("retaliation"))
	tt.Play("start : 2", "next", "Bandit attack Pat", "Pat dodge : 9", "next", "next")
	tt.Refuses("Pat use retaliation", "just attacked")
}

func TestRetaliationIsOfferedToWhoeverAsks(t *testing.T) {
	tt := newTable(t, pat("cyphers: [retaliation], reactions: ask"))
	tt.Play("Bandit attack Pat", "Pat dodge : 9", "Pat pass")
	tt.Want("Bandit.health", 30)
	tt.Play("Bandit attack Pat", "Pat dodge : 2", "Pat use retaliation")
	tt.Want("Bandit.health", 28)
	tt.Want("prompts", []string{})
}

func TestALateCypherCanSaveARollThatIsAlreadyMade(t *testing.T) {
	tt := newTable(t, pat("cyphers: [amazing effort], reactions: ask"))
	tt.Play("Pat task might difficulty 5 effort 1 : 6", "Pat use amazing effort")
	tt.Want("last.success", true)
	tt.Want("last.target", 6)
	tt.Want("Pat.pools.might.value", 7)
}

func TestASecondLateCypherCanFollowTheFirst(t *testing.T) {
	tt := newTable(t, pat("cyphers: [amazing effort, combat enhancer], reactions: ask"))
	tt.Play("Pat task might difficulty 4 : 1", "Pat use amazing effort", "Pat use combat enhancer")
	tt.Want("last.success", true)
	tt.Said("A natural 1")
}

func TestALateCypherIsNotOfferedWhenItWouldEaseNothing(t *testing.T) {
	tt := newTable(t, pat("cyphers: [combat enhancer, improved dodging], reactions: ask"))
	tt.Play("Pat task might difficulty 5 assets 2 : 2")
	tt.Want("prompts", []string{})
}
