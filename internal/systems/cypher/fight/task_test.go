package fight_test

import "testing"

func TestATaskSucceedsOnThreeTimesItsDifficulty(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 4 : 11")
	tt.Want("last.success", false)
	tt.Play("Pat task might difficulty 4 : 12")
	tt.Want("last.success", true)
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

func TestStoneknowingTrainsStonework(t *testing.T) {
	tt := newTable(t, able("stoneknowing"))
	tt.Play("Pat task intellect difficulty 3 skill stonework : 9")
	tt.Want("last.target", 6)
}
