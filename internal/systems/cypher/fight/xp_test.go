package fight_test

import "testing"

func TestAGMIntrusionGives2XPOfWhichOneIsPassedOn(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Refuses("intrude on Pat", "another player")
	tt.Refuses("intrude on Pat sharing with Pat", "another player")
	tt.Refuses("intrude on Pat sharing with Ogre", "only player characters")
	tt.Play("intrude on Pat sharing with Sam")
	tt.Want("Pat.xp", 1)
	tt.Want("Sam.xp", 1)
}

func TestAPlayerIntrusionCosts1XPAndNoAction(t *testing.T) {
	tt := newTable(t, pat("xp: 1"))
	tt.Play("start : 2", "Pat intrude the door is unlocked")
	tt.Said("Pat intrudes: the door is unlocked.")
	tt.Want("Pat.xp", 0)
	tt.Refuses("Pat intrude a friend arrives", "has none")
}

func TestTheGMAwardsXP(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("award party 2 xp", "award Sam 1 xp")
	tt.Want("Pat.xp", 2)
	tt.Want("Sam.xp", 3)
	tt.Refuses("award Ogre 1 xp", "only player characters")
}
