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

func TestARerollCosts1XPCanBeRepeatedAndPaysEffortOnce(t *testing.T) {
	tt := newTable(t, pat("xp: 3, reactions: ask"))
	tt.Refuses("Pat reroll", "no roll")
	tt.Play("Ogre attack Pat", "Pat dodge effort 1 : 11", "Pat reroll : 3")
	tt.Reopen()
	tt.Play("Pat reroll : 12")
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Want("Pat.xp", 1)
	tt.Want("Pat.pools.speed.value", 7)
}

func TestARerollKeepsTheBestDie(t *testing.T) {
	tt := newTable(t, pat("xp: 1, reactions: ask"))
	tt.Play("Pat task might difficulty 4 : 11", "Pat reroll : 1")
	tt.Want("last.success", false)
	tt.Said("11")
	tt.Want("prompts", []string{})
}

func TestAFailureStandsForSomeoneWhoPasses(t *testing.T) {
	tt := newTable(t, pat("xp: 1, reactions: ask"))
	tt.Play("Ogre attack Pat", "Pat dodge : 11", "Pat pass")
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Want("Pat.xp", 1)
}
