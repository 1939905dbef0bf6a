package fight_test

import "testing"

func TestAMoveActionCoversMOVESquaresWithDiagonals(t *testing.T) {
	tt := onMap(t, "V", "V")
	tt.Play("start : 5")
	tt.Refuses("V move 7,7", "14 m")
	tt.Play("V move 6,6")
	tt.Refuses("V move 6,7", "no movement left")
}

func TestRunningFollowsAMoveAndTakesTheAction(t *testing.T) {
	tt := onMap(t, "V", "V")
	tt.Play("start : 5")
	tt.Refuses("V run 6,0", "move first")
	tt.Play("V move 6,0")
	tt.Refuses("V run 13,0", "go less far")
	tt.Play("V run 12,0")
	tt.Refuses("V check perception dv 9 : 5", "no Action left")
}

func TestSwimmingClimbingAndJumpingCostDouble(t *testing.T) {
	for _, gait := range []string{"swimming", "climbing", "jumping"} {
		tt := onMap(t, "V", "V")
		tt.Play("start : 5")
		tt.Refuses("V move 4,0 "+gait, "16 m")
		tt.Play("V move 3,0 " + gait)
	}
}

func TestAStandingJumpGoesHalfAsFar(t *testing.T) {
	tt := onMap(t, "V", "V move=8")
	tt.Play("start : 5")
	tt.Refuses("V move 3,0 jumping from standing", "24 m")
	tt.Play("V move 2,0 jumping from standing")
}

func TestWithoutAMapDistancesAreRemembered(t *testing.T) {
	tt := cast(t, armed("heavy pistol"), "H")
	tt.Play("range V H 30", "start : 9 2", "V move toward H", "V attack H with heavy pistol : 2")
	tt.Said("DV 20 at 18 m")
}
