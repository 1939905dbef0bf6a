package fight_test

import (
	"fmt"
	"testing"
)

func TestTheDVToStabilizeGoesByWoundStateWithTheBetterSkill(t *testing.T) {
	for hp, dv := range map[int]int{39: 10, 20: 13, 0: 15} {
		tt := cast(t, "V | skills: {first aid: 1, paramedic: 2}", fmt.Sprintf("H | hp: %d", hp))
		tt.Play(fmt.Sprintf("V stabilize H : %d", dv-8))
		tt.Lacks("H.conditions", "stabilized")
		tt.Play(fmt.Sprintf("V stabilize H : %d", dv-7))
		tt.Want("H.conditions", []string{"stabilized"})
	}
}

func TestInTheFullGameStabilizingFromMortalKnocksOut(t *testing.T) {
	tt := core(cast(t, "V tech=8", "H | hp: 0"))
	tt.Play("V stabilize H : 9")
	tt.Has("H.conditions", "unconscious")
}

func TestHelpNeedsReachOnlyInAFight(t *testing.T) {
	for line, dice := range map[string]string{"V stabilize H": " : 9", "V use speedheal on H": "", "V extinguish H": "", "V wake H": ""} {
		tt := onMap(t, "V . . H", "V | gear: [speedheal]", "H | hp: 30, conditions: [on fire, asleep]")
		tt.Play("start : 9 2")
		tt.Refuses(line, "6 m away")
		tt.Play("end", line+dice)
	}
}
