package table_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

const shot = "Vex attack Brick with heavy pistol : 5 5 4 3"

func TestAPlayersUndoReachesPastASecretAndLeavesIt(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.PlayAs(vex, shot)
	tt.Play("secretly set Brick money 900")
	tt.PlayAs(vex, "undo")
	tt.Want("Brick.hp", 30)
	tt.Want("Brick.money", 900)

	tt.Play("undo") // the secret, which does not bring the wound back
	tt.Want("Brick.hp", 30)
	tt.Want("Brick.money", 0)
	tt.PlayAs(vex, "redo")
	tt.Play("redo")
	tt.Want("Brick.hp", 25)
	tt.Want("Brick.money", 900)
}

func TestWhereASecretSetTheSameNumberThePlayersUndoPrevails(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.PlayAs(vex, shot)
	tt.Play("secretly set Brick hp 27")
	tt.PlayAs(vex, "undo")
	tt.Want("Brick.hp", 30)
	tt.Play("undo")
	tt.Want("Brick.hp", 30)
}

func TestAPlayerCannotRedoWhatInvolvedSomeoneWhoseComingWasUndone(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("secretly foe Dog combat 8 hp 20")
	tt.PlayAs(vex, "Vex attack Dog with heavy pistol : 5 5 4 3", "undo")
	tt.Play("undo")
	tt.RefusesAs(vex, "redo", "nothing to redo")
	tt.Play("redo", "redo")
	tt.Want("Dog.hp", 8)
}

func TestOnlyTheGMTakesBackANewcomer(t *testing.T) {
	tt := sit(t)
	seat, _ := tt.Join(t.Context(), game.Nobody)
	e, _ := tabletest.Encounter("{system: red, name: Newcomer}")
	if _, err := tt.Add(t.Context(), table.Request{Seat: seat.ID}, e); err != nil {
		t.Fatal(err)
	}
	tt.RefusesAs(seat.ID, "undo", "ask the GM")
	tt.Play("undo")
	tt.Lacks("characters", "Newcomer")
}

func TestUndoingASecretDoesNotBringBackWhatAPlayerUndidBeneathIt(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.PlayAs(vex, shot)
	tt.Play("secretly set Brick hp 30")
	tt.PlayAs(vex, "undo")
	tt.Play("undo")
	tt.Want("Brick.hp", 30)
}

func TestAPlayersUndoStopsAtASecretThatMovedTheTurnOn(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("start : 9 5 2")
	tt.PlayAs(vex, shot)
	tt.Play("secretly end")
	if view := tt.View(vex); view.Undo != nil || view.Log.Entries[len(view.Log.Entries)-1].Lines[0].Text != "The fight is over." {
		t.Errorf("the player may undo %v, and was told %v", view.Undo, view.Log.Entries)
	}
}
