package fight_test

import "testing"

func TestAnNPCsInitiativeIsThreeTimesItsLevel(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 12")
	tt.Want("order", []string{"Ogre", "Pat", "Bandit"})
}

func TestAPlayerCharacterWinsATieForInitiative(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15")
	tt.Want("turn", "Pat")
}

func TestSkillAssetsAndEffortCountTowardActingFirst(t *testing.T) {
	tt := newTable(t, pat("descriptor: Fast, descriptor_skill: initiative"))
	tt.Play("Pat initiative assets 1 effort 1", "start : 6")
	tt.Said("Pat rolls 15 for initiative")
	tt.Want("turn", "Pat")
	tt.Want("Pat.pools.speed.value", 9)
}

func TestWoundsHinderInitiative(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat wound major", "start : 17")
	tt.Want("turn", "Ogre")
}

func TestANewcomerTakesItsPlaceInTheOrder(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 12", "npc Wolf level 2")
	tt.Want("order", []string{"Ogre", "Pat", "Bandit", "Wolf"})
}
