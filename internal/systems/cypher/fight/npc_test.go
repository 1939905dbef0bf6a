package fight_test

import "testing"

func TestATaskAgainstAnNPCGoesByItsLevelOrItsException(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("set Ogre except perception 2", "Pat task speed against Ogre : 6")
	tt.Want("last.target", 15)
	tt.Play("Pat task speed against Ogre perception : 6")
	tt.Want("last.target", 6)
}

func TestAnNPCCanHaveOtherLevelsForAttackDefenseAndInitiative(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Imp level 2 except attack 4 except speed defense 6 except initiative 7", "Pat attack Imp with unarmed : 2")
	tt.Want("last.target", 15)
	tt.Play("Imp attack Pat", "Pat dodge : 12")
	tt.Want("last.target", 12)
	tt.Play("start : 20")
	tt.Want("turn", "Imp")
}

func TestAReadyFoeBringsItsExceptions(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("foe Quarry Golem", "Pat attack Quarry Golem with unarmed : 2")
	tt.Want("last.target", 6)
}
