package fight_test

import "testing"

func TestTheFirstArcIsFreeAndAnotherCosts1XP(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat begin arc Revenge")
	tt.Refuses("Pat begin arc Romance", "has none")
	tt.Play("award Pat 1 xp", "Pat begin arc Romance")
	tt.Want("Pat.xp", 0)
}

func TestAnArcEarns1ForAStepOrItsResolutionAnd4Or2ForItsClimax(t *testing.T) {
	for climax, xp := range map[string]int{"won": 4, "lost": 2} {
		tt := newTable(t, pat(""))
		tt.Play("Pat begin arc Revenge", "arc Pat Revenge step")
		tt.Refuses("arc Pat Revenge resolution", "cannot come next")
		tt.Play("arc Pat Revenge "+climax, "arc Pat Revenge resolution")
		tt.Want("Pat.xp", 1+xp+1)
		tt.Refuses("arc Pat Revenge step", "cannot come next")
	}
}

func TestAFileKeepsItsArcsAndHowFarTheyHaveCome(t *testing.T) {
	tt := newTable(t, pat("arcs: [{name: Revenge, reached: won}]"))
	tt.Reopen()
	tt.Refuses("arc Pat Revenge step", "cannot come next")
	tt.Refuses("Pat begin arc Romance", "has none")
	tt.Play("arc Pat Revenge resolution")
	tt.Want("Pat.xp", 1)
}
