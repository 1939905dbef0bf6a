package table_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// looking returns a line as a seat would send it from its present view.
func looking(tt *tabletest.Table, seat, line string) table.Request {
	view := tt.View(seat)
	return table.Request{Seat: seat, Line: line, Turn: &view.Turns, Revision: &view.Seq}
}

func TestTwoPeopleWhoEndOneTurnPassOneTurn(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("start : 9 5 2")
	players, gms := looking(tt, vex, "next"), looking(tt, table.GM, "next")
	mustSend(t, tt, players)
	wantError(t, send(t, tt, gms), "had already passed")
	tt.Want("turn", "Moss")
	gms = looking(tt, table.GM, "next")
	tt.Play("undo")
	wantError(t, send(t, tt, gms), "had already passed")
}

func TestALineSentTwiceFromOneViewIsDoneOnce(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("award Vex 100 eb")
	pay, check := looking(tt, vex, "Vex pay 20"), looking(tt, vex, "Vex check handgun dv 9 : 5")
	mustSend(t, tt, pay)
	wantError(t, send(t, tt, pay), "just done that")
	mustSend(t, tt, check) // one's own other lines are no surprise
	mustSend(t, tt, looking(tt, vex, "Vex pay 20"))
	tt.Want("Vex.money", 60)
}

func TestALineAboutSomeoneWhoHasJustChangedDoesNothing(t *testing.T) {
	tt := sit(t)
	vex, moss := tt.Seat("Vex"), tt.Seat("Moss")
	correction, bystander := looking(tt, table.GM, "set Brick hp 29"), looking(tt, moss, "Moss check handgun dv 9 : 5")
	tt.PlayAs(vex, "say now", shot)
	wantError(t, send(t, tt, correction), "Brick has just changed")
	mustSend(t, tt, bystander)
	tt.Want("Brick.hp", 25)
}

func TestASecretMakesNoLineStale(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	attack := looking(tt, vex, shot)
	tt.Play("secretly set Brick money 5", "say hurry", "secretly set Vex money 5")
	mustSend(t, tt, attack)
}
