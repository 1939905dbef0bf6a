package fight_test

import "testing"

func TestALightWeaponEasesAndOneNotFreelyUsedHinders(t *testing.T) {
	tt := newTable(t, pat("weapons: [dagger, mace]"))
	tt.Play("Pat attack Bandit with dagger : 5")
	tt.Want("last.target", 6)
	tt.Play("Pat attack Bandit with mace : 11")
	tt.Want("last.target", 12)
	tt.Want("Bandit.health", 30)
}

func TestATypeCanFreeAWeaponOfItsPenalty(t *testing.T) {
	tt := newTable(t, pat("type: Scoundrel, weapons: [mace, maul]"))
	tt.Play("Pat attack Bandit with mace : 9")
	tt.Want("last.target", 9)
	tt.Play("Pat attack Bandit with maul : 9")
	tt.Want("last.target", 12)
}

func TestAPlainNameStandsForAWeaponOfThatWeight(t *testing.T) {
	tt := newTable(t, pat("weapons: [mace]"))
	tt.Play("Pat attack Bandit with medium weapon : 12")
	tt.Said("with Mace")
	tt.Refuses("Pat attack Bandit with heavy weapon : 12", "weapon")
}

func TestOnlyMeleeCanUseMight(t *testing.T) {
	tt := newTable(t, pat("weapons: [bow]"))
	tt.Refuses("Pat attack Bandit with bow might : 12", "only a melee attack")
}

func TestAWeaponReachesNoFartherThanItsRange(t *testing.T) {
	tt := newTable(t, pat("weapons: [bow]"))
	tt.Play("range Pat Bandit 32")
	tt.Refuses("Pat attack Bandit with bow : 12", "within 30 m")
	tt.Play("range Pat Bandit 30", "Pat attack Bandit with bow : 12")
	tt.Want("Bandit.health", 26)
}

func TestAnNPCsHealthAndWoundFollowFromItsLevel(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Rat level 2", "npc Bear level 6", "npc Giant level 7")
	tt.Want("Bear.health", 18)
	tt.Want("Rat.wound", "minor")
	tt.Want("Bear.wound", "moderate")
	tt.Want("Giant.wound", "major")
}

func TestAFriendlyNPCsLevelEasesTheRollsMadeForIt(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("npc Hound level 2 friendly", "Hound attack Bandit : 3")
	tt.Want("last.target", 3)
	tt.Want("Bandit.health", 28)
	tt.Play("Ogre attack Hound : 8")
	tt.Want("last.target", 9)
	tt.Want("Hound.health", 1)
}
