package fight_test

import "testing"

func TestASkillEasesAndAnInabilityHinders(t *testing.T) {
	tt := newTable(t, pat("inability: stealth"))
	tt.Play("Pat task might difficulty 4 skill athletics : 9")
	tt.Want("last.target", 9)
	tt.Said("Difficulty 4, eased 1 (Athletics 1): needs 9")
	tt.Play("Pat task speed difficulty 4 skill stealth : 9")
	tt.Want("last.target", 15)
	tt.Play("Pat task speed difficulty 4 skill riding : 9")
	tt.Want("last.target", 12)
}

func TestASkillTrainedTwiceEasesByTwo(t *testing.T) {
	tt := newTable(t, pat("descriptor: Strong, descriptor_skill: athletics"))
	tt.Want("Pat.skills.athletics", "specialized")
	tt.Play("Pat task might difficulty 4 skill athletics : 9")
	tt.Want("last.target", 6)
}

func TestOnlyTwoAssetsCount(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 5 assets 3 : 9")
	tt.Want("last.target", 9)
}

func TestCombatSkillsEaseAttacksAndDefenses(t *testing.T) {
	tt := newTable(t, "{name: Pat, skills: [attacking], inability: defending}")
	tt.Play("Pat attack Bandit with unarmed : 9")
	tt.Want("last.target", 3)
	tt.Play("Bandit attack Pat", "Pat dodge : 9")
	tt.Want("last.target", 12)
}
