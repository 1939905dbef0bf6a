package fight_test

import "testing"

func TestInitiativeCanBeRerolledUntilSomeoneHasActed(t *testing.T) {
	tt := newTable(t, pat("xp: 4"))
	tt.Play("Pat initiative effort 1", "start : 2", "Pat reroll : 7", "Pat reroll : 1")
	tt.Want("order", []string{"Ogre", "Pat", "Bandit"})
	tt.Reopen()
	tt.Play("Pat reroll : 20")
	tt.Want("turn", "Pat")
	tt.Want("Pat.pools.speed.value", 10)
	tt.Want("Pat.xp", 1)
	tt.Play("Pat guard")
	tt.Refuses("Pat reroll : 20", "no roll")
}

func TestPassingATurnMakesInitiativeFinal(t *testing.T) {
	tt := newTable(t, pat("xp: 1"))
	tt.Play("start : 2", "next")
	tt.Refuses("Pat reroll : 20", "no roll")
}

func TestALatecomersInitiativeCanBeRerolledWithoutStartingTheRoundOver(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", "xp: 1, wounds: {major: 3}"))
	tt.Play("start : 12")
	nextRound(tt)
	tt.Play("next", "set Sam major wounds 0", "Sam join : 2", "Sam reroll : 18")
	tt.Want("order", []string{"Sam", "Ogre", "Pat", "Bandit"})
	tt.Want("turn", "Pat")
}
