package fight_test

import (
	"fmt"
	"testing"

	"github.com/referee-rpg/referee/internal/tabletest"
)

// wantAtMost wants a line to succeed on a face and to fail on the next.
func wantAtMost(t *testing.T, tt *tabletest.Table, line string, face int) {
	t.Helper()
	tt.Play(fmt.Sprintf("%s : %d", line, face))
	tt.Want("last.success", true)
	tt.Play(fmt.Sprintf("%s : %d", line, face+1))
	tt.Want("last.success", false)
}

func TestAStoryIsBelievedByRankAndEvidence(t *testing.T) {
	tt := cast(t, "V | role: media")
	wantAtMost(t, tt, "V publish", 3)
	wantAtMost(t, tt, "V publish evidence 1", 4)
	wantAtMost(t, tt, "V publish evidence 5", 6)
}

func TestAnOrderIsObeyedOnAD6UnderLoyalty(t *testing.T) {
	wantAtMost(t, cast(t, "V | role: exec"), "V command loyalty 4", 3)
}

func TestAStrangerHasHeardOfYouOnAD10UnderYourReputation(t *testing.T) {
	wantAtMost(t, cast(t, "V", "H | reputation: 5"), "V recognize H", 4)
}

func TestNobodyHasHeardOfSomeoneWithoutAReputation(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("V recognize H : 1")
	tt.Said("with no chance")
}

func TestBackupAnswersUpToTheRankAndComesInAD6Rounds(t *testing.T) {
	tt := cast(t, "V | role: lawman")
	tt.Play("start : 5", "V call backup : 5", "next", "V call backup : 4 2", "next")
	tt.Has("V.conditions", "backup on the way")
	tt.Play("next")
	tt.Said("backup arrive")
}
