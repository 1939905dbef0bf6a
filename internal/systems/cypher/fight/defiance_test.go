package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/tabletest"
)

const toDefy = "Pat makes a Might task of difficulty 5, or dies"

// defying has Pat take a killing wound in the first turn of a fight, and goes on to Pat's next.
func defying(t *testing.T, abilities string) *tabletest.Table {
	t.Helper()
	tt := newTable(t, pat("wounds: {major: 2}, focus_abilities: ["+abilities+"]"))
	tt.Play("ease Pat 2", "start : 16", "Pat wound major")
	nextRound(tt)
	tt.Want("prompts", []string{})
	tt.Want("Pat.dead", false)
	return tt
}

func TestFinalDefianceLastsARoundAndThenForAsLongAsItsTasksSucceed(t *testing.T) {
	tt := defying(t, "final defiance")
	tt.Want("Pat.hindered", 3)
	tt.Play("Pat wound major", "next")
	tt.Want("prompts", []string{toDefy})
	tt.Play("ease Pat 5", "Pat try : 12", "next", "next", "next")
	tt.Want("Pat.dead", false)
	tt.Play("ease Pat 5", "Pat try : 11")
	tt.Want("Pat.dead", true)
}

func TestFinalDefianceEndsInDeathUnlessAWoundIsHealed(t *testing.T) {
	for _, c := range []struct {
		lines []string
		dead  bool
	}{
		{[]string{"end"}, true},
		{[]string{"next", "Pat yield"}, true},
		{[]string{"set Pat major wounds 2", "next", "end"}, false},
	} {
		tt := defying(t, "final defiance")
		tt.Play(c.lines...)
		tt.Want("Pat.dead", c.dead)
	}
}

func TestFinalDefianceComesBeforeNotDeadYet(t *testing.T) {
	for _, lines := range [][]string{{"next", "Pat try : 2 4"}, {"end : 4"}} {
		tt := defying(t, "final defiance, not dead yet")
		tt.Want("Pat.hindered", 3)
		tt.Play(lines...)
		tt.Want("Pat.dead", false)
		tt.Want("Pat.hindered", 2)
	}
}

func TestFinalDefianceIsOnlyForAFight(t *testing.T) {
	tt := newTable(t, pat("wounds: {major: 2}, focus_abilities: [final defiance]"))
	tt.Play("Pat wound major")
	tt.Want("Pat.dead", true)
}
