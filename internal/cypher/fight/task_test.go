package fight_test

import "testing"

func TestATaskSucceedsOnThreeTimesItsDifficulty(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 4 : 11")
	tt.Want("last.success", false)
	tt.Play("Pat task might difficulty 4 : 12")
	tt.Want("last.success", true)
}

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

func TestATaskEasedToZeroNeedsNoRoll(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 1 skill athletics")
	tt.Want("last.success", true)
}

func TestDifficultySevenFailsEvenOnA20(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 7 : 20")
	tt.Want("last.success", false)
}

func TestANatural1InvitesAnIntrusion(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 2 : 1")
	tt.Said("the GM may intrude")
}

func TestA19Or20OnATaskBringsAnEffect(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 2 : 19", "Pat task might difficulty 2 : 20")
	tt.Said("19: Pat may choose a minor effect")
	tt.Said("20: Pat may choose a major effect")
}

func TestRetryingANamedTaskTakesEffort(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 4 for the gate : 2")
	tt.Refuses("Pat task might difficulty 4 for the gate : 15", "at least one level of Effort")
	tt.Play("Pat task might difficulty 4 for the wall : 15", "Pat task might difficulty 4 for the gate effort 1 : 9")
	tt.Want("last.success", true)
}

func TestFreeEffortIsEnoughToRetry(t *testing.T) {
	tt := newTable(t, holding("amazing effort"))
	tt.Play("Pat task might difficulty 4 for the gate : 2", "Pat task might difficulty 4 for the gate using amazing effort : 6")
	tt.Want("last.success", true)
}

func TestModifiersHaveNoCapAndShowTheirReasons(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play(`Pat task might difficulty 6 assets 2 ease 3 "a lever" hinder 1 "rain" : 9`)
	tt.Want("last.target", 6)
	tt.Said("a lever 3 − rain 1")
}

func TestCombatSkillsEaseAttacksAndDefenses(t *testing.T) {
	tt := newTable(t, "{name: Pat, skills: [attacking], inability: defending}")
	tt.Play("Pat attack Bandit with unarmed : 9")
	tt.Want("last.target", 3)
	tt.Play("Bandit attack Pat", "Pat dodge : 9")
	tt.Want("last.target", 12)
}

func TestStoneknowingTrainsStonework(t *testing.T) {
	tt := newTable(t, able("stoneknowing"))
	tt.Play("Pat task intellect difficulty 3 skill stonework : 9")
	tt.Want("last.target", 6)
}
