package fight_test

import (
	"fmt"
	"testing"
)

func TestEachWoundStateReplacesTheOneBefore(t *testing.T) {
	tt := cast(t, "V move=8")
	for _, c := range []struct {
		hp          int
		state       string
		total, move int
	}{{40, "unhurt", 11, 8}, {21, "lightly wounded", 11, 8}, {20, "seriously wounded", 9, 8}, {1, "seriously wounded", 9, 8}, {0, "mortally wounded", 7, 2}} {
		tt.Play(fmt.Sprintf("set V hp %d", c.hp))
		tt.Want("V.state", c.state)
		tt.Want("V.move", c.move)
		wantTotal(t, tt, "V check stealth dv 9 : 5", c.total)
	}
}

func TestExactlyHalfIsNotSeriousInTheFullGameUnlessSwitchedOn(t *testing.T) {
	tt := core(cast(t, "V | hp: 20"))
	tt.Want("V.state", "lightly wounded")
	tt.Play("rule half is serious on")
	tt.Want("V.state", "seriously wounded")
}

func TestDamageToTheMortallyWoundedInjuresOnlyInTheFullGame(t *testing.T) {
	tt := cast(t, armed("medium pistol"), "H | hp: 0")
	tt.Play("V attack H with medium pistol : 5 1 1", "rules core", "V attack H with medium pistol : 5 1 1  4 5")
	tt.Want("H.hp", -9)
	tt.Want("H.death_save_penalty", 1)
}

func TestNeitherTheHitThatDropsYouNorFireAddsAnInjury(t *testing.T) {
	tt := core(cast(t, armed("medium pistol"), "H | hp: 1"))
	tt.Play("V attack H with medium pistol : 5 1 1", "H suffer 3 damage")
	tt.Want("H.injuries", []string{})
	tt.Want("H.death_save_penalty", 0)
}
