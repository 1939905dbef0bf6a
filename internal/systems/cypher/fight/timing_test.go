package fight_test

import "testing"

func TestAFirstActionComesBeforeEveryoneAndItsFollowUpAfter(t *testing.T) {
	tt := newTable(t, pat("weapons: [mace]"))
	tt.Play("Pat act first", "start : 2")
	tt.Want("turn", "Pat")
	tt.Refuses("Pat attack Bandit with mace : 10", "too slow")
	tt.Play("Pat attack Bandit with unarmed : 10")
	tt.Refuses("Pat move away from Bandit 2", "follow-up")
	tt.Play("next", "next", "next")
	tt.Said("Round 1: Pat's follow-up")
	tt.Play("Pat move away from Bandit 2", "next")
	tt.Said("Round 2: Ogre's turn")
}

func TestAFollowUpIsNeverAnAttack(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("effect Pat Haste extra actions 1", "Pat act first", "start : 2", "Pat attack Bandit with unarmed : 10")
	nextRound(tt)
	tt.Refuses("Pat attack Bandit with unarmed : 10", "never an attack")
}

func TestAnImmediateMoveIsAWholeFirstAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat act first", "start : 2")
	tt.Refuses("Pat move away from Ogre 10", "can go 4 m")
	tt.Play("Pat move away from Ogre")
	tt.Refuses("Pat attack Bandit with unarmed : 10", "moving was")
}

func TestFirstActionsGoByInitiative(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 2 3", "Pat act first", "Sam act first")
	tt.Want("turn", "Sam")
	tt.Play("Sam attack Bandit with unarmed : 10", "next")
	tt.Want("turn", "Pat")
}

func TestActingFirstWaitsForTheNextRoundOnceATurnHasPassed(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 2", "next", "Pat act first")
	tt.Want("turn", "Bandit")
	tt.Play("next", "next")
	tt.Said("Round 2: Pat's First action")
}

func TestAHeavyAttackIsALastAction(t *testing.T) {
	tt := newTable(t, pat("weapons: [maul]"))
	tt.Play("start : 15")
	tt.Refuses("Pat attack Bandit with maul : 15", "Last action")
	tt.Play("Pat act last", "next", "next", "Pat attack Bandit with maul : 15")
	tt.Want("Bandit.health", 24)
	tt.Refuses("Pat move away from Bandit 2", "no farther")
	tt.Play("next")
	tt.Said("Round 2: Pat's turn")
}

func TestAnImmediateMoveHindersAHeavyAttack(t *testing.T) {
	tt := newTable(t, pat("type: Barbarian, weapons: [maul]"))
	tt.Play("start : 2", "next", "next", "Pat move away from Ogre 2", "Pat attack Bandit with maul : 11")
	tt.Want("last.target", 12)
}

func TestLockpickingIsALastAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15")
	tt.Refuses("Pat task speed difficulty 2 skill lockpicking : 10", "Last action")
}

func TestALongRunIsALastActionThatHindersTwoSteps(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15")
	tt.Refuses("Pat move away from Ogre 30", "act last")
	tt.Play("Pat act last", "next", "next", "Pat move away from Ogre 30", "next", "Pat task might difficulty 1 : 9")
	tt.Want("last.target", 9)
}

func TestARecoveryAsALastActionGivesTwoMore(t *testing.T) {
	tt := newTable(t, pat("pools: {might: 1}"))
	tt.Play("start : 15", "Pat act last", "next", "next", "Pat recover action : 3")
	tt.Said("for 6 points")
}

func TestSomeoneWhoDelaysActsOnceAtAnyLaterMomentOfTheRound(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat delay")
	tt.Want("turn", "Ogre")
	tt.Play("Pat attack Bandit with unarmed : 10")
	tt.Refuses("Pat attack Bandit with unarmed : 10", "already taken")
	tt.Play("next", "next")
	tt.Said("Round 2: Pat's turn")
}

func TestADelayLapsesWithTheRound(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 12", "next", "Pat delay", "next", "next")
	tt.Want("round", 2)
	tt.Refuses("Pat attack Bandit with unarmed : 10", "Ogre")
}

func TestLightingAFireLetsALastActionBeTakenInTheUsualTurn(t *testing.T) {
	tt := newTable(t, able("lighting a fire under them"), core("Sam", "weapons: [greataxe]"))
	tt.Play("start : 18 19")
	tt.Refuses("Sam attack Bandit with greataxe : 12", "Last action")
	tt.Play("next", "Pat act last", "next", "next", "Pat use lighting a fire under them on Sam", "next", "Sam attack Bandit with greataxe : 12")
	tt.Want("Bandit.health", 24)
}
