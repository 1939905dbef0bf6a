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

func TestAnObjectLosesALevelForEachPointBeyondItsLevel(t *testing.T) {
	tt := newTable(t, pat("type: Barbarian, weapons: [mace]"))
	tt.Play("object Door level 6", "effect Pat Strong damage 3", "effect Pat Sure ease 9")
	for _, level := range []int{5, 3, 0} {
		tt.Play("Pat attack Door with mace")
		tt.Want("Door.health", level)
	}
	tt.Said("Door is broken")
	tt.Play("Pat attack Door with mace")
	tt.Said("Door is destroyed")
	tt.Refuses("Pat attack Door with mace", "already down")
}

func TestAnObjectTakesNoTurnsAndTheGMCanChangeItsLevel(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("object Door level 6", "set Door level 2", "start : 15")
	tt.Lacks("order", "Door")
	tt.Refuses("Door attack Pat", "is an object")
	tt.Refuses("Pat distract Door", "cannot be distracted")
	tt.Play("Pat attack Door with unarmed : 2")
	tt.Want("last.target", 3)
}

func TestAFollowerHasThreeHealthAndOneDamageForEachLevel(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Pup level 2 following Pat", "Pup attack Bandit : 3")
	tt.Want("Pup.health", 6)
	tt.Want("Bandit.health", 28)
}

func TestAFollowerHelpsForOneAssetOrTwoAtLevelFive(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Pup level 2 except tracking 5 following Pat", "Pup help Pat", "Pat task might difficulty 4 : 2")
	tt.Want("last.target", 9)
	tt.Play("Pup help Pat skill tracking", "Pat task intellect difficulty 4 skill tracking : 2")
	tt.Want("last.target", 6)
}

func TestAFollowerGainsALevelEverySecondTier(t *testing.T) {
	tt := newTable(t, pat("xp: 32"))
	tt.Play("npc Pup level 2 following Pat")
	for i, skill := range []string{"stealth", "riding"} {
		tt.Play("Pat advance effort", "Pat advance edge might", "Pat advance pools might 4", "Pat advance skill "+skill)
		tt.Want("Pup.level", 2+i)
	}
	tt.Want("Pup.health", 9)
}
