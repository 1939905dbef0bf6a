package fight_test

import (
	"fmt"
	"testing"
)

func TestATurnHasOneActionOnOnesOwnTurn(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("start : 9 2", "V check perception dv 9 : 5")
	tt.Refuses("V check perception dv 9 : 5", "no Action left")
	tt.Refuses("H check perception dv 9 : 5", "turn")
}

func TestROF2SplitsAcrossTwoWeaponsAndAroundMovement(t *testing.T) {
	tt := onMap(t, "V . . . . H", armed("heavy pistol, medium melee"), "H")
	tt.Play("start : 9 2", "V move 1,0", "V attack H with heavy pistol : 2", "V move 4,0", "V attack H with medium melee : 5 5 3 4", "V move 2,0")
	tt.Want("H.hp", 33)
	tt.Refuses("V attack H with heavy pistol : 2", "no Action left")
}

func TestROF1TakesTheWholeAction(t *testing.T) {
	tt := cast(t, armed("heavy pistol, very heavy pistol"), "H")
	tt.Play("start : 9 2", "V attack H with heavy pistol : 2")
	tt.Refuses("V attack H with very heavy pistol : 2", "whole Action")
	tt.Play("next", "next", "V attack H with very heavy pistol : 2")
	tt.Refuses("V attack H with heavy pistol : 2", "no Action left")
}

func TestANetrunnerHasNETActionsByRankInPlaceOfTheAction(t *testing.T) {
	for rank, actions := range map[int]int{1: 2, 4: 3, 7: 4, 10: 5} {
		tt := cast(t, fmt.Sprintf("V | role: netrunner, rank: %d", rank))
		tt.Play("start : 5", "V check backdoor dv 8 : 5")
		tt.Want("last.total", rank+5)
		tt.Refuses("V check perception dv 9 : 5", "no Action left")
		tt.Repeat(actions-1, "V check zap dv 8 : 5")
		tt.Refuses("V check zap dv 8 : 5", "no Action left")
	}
}
