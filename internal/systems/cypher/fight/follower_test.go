package fight_test

import "testing"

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
