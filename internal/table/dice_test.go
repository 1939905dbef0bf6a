package table_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestOnceRefereeHasRolledForALineThatRollStands(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.PlayAs(vex, "Vex check brawling vs Brick brawling : 5 5 5 5")
	tt.Said("Typed and not used: 3 faces")

	tt.Play("mod Brick -40")
	tt.PlayAs(vex, "Vex attack Brick with brawling : 5 9 9")
	wantPrompts(t, tt, "Vex rolls 2d6 for damage")
}

func TestTypedDiceAreMarkedAndRefereesAreNot(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	mustSend(t, tt, table.Request{Seat: vex, Line: "Vex check handgun dv 13"})
	mustSend(t, tt, table.Request{Seat: vex, Line: "roll 2d6"})
	tt.Hides(table.Screen, "typed")
	tt.PlayAs(vex, "Vex check brawling vs Brick brawling : 5")
	tt.Shows(table.Screen, `"Dice typed in for Vex"`)
	tt.PlayAs(vex, "roll 2d6 : 6 6")
	tt.Said("Dice typed in")
}
