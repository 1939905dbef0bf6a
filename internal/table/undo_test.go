package table_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

const shot = "Vex attack Brick with heavy pistol : 5 5 4 3"

func TestAPlayersUndoWaitsForTheGMThroughARestart(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.PlayAs(vex, shot, "undo")
	tt.Want("Brick.hp", 25)
	tt.RefusesAs(vex, "undo", "asked already")
	tt.RefusesAs(vex, "grant", "only the GM")
	prompt := tt.View(table.GM).Prompts[0]
	if prompt.Text != "Vex asks to undo: Vex hits Brick with Heavy Pistol." {
		t.Errorf("the GM is asked %q", prompt.Text)
	}
	grant := table.Request{Seat: table.GM, Prompt: prompt.ID, Line: prompt.Answers[0].Words}
	mustSend(t, tt, grant)
	tt.Want("Brick.hp", 30)
	wantError(t, send(t, tt, grant), "no longer open")
	tt.PlayAs(vex, "redo")
	tt.Play("grant")
	tt.Want("Brick.hp", 25)
}

func TestARequestEndsWhenItIsDeclinedOrItsActionIsUndone(t *testing.T) {
	for line, hp := range map[string]int{"decline": 25, "undo": 30} {
		tt := sit(t)
		tt.PlayAs(tt.Seat("Vex"), shot, "undo")
		tt.Play(line)
		tt.Refuses("grant", "nobody has asked")
		tt.Want("Brick.hp", hp)
	}
}

func TestARequestOutlastsOthersActionsWhichThenGoWithIt(t *testing.T) {
	tt := sit(t)
	tt.PlayAs(tt.Seat("Vex"), shot, "undo")
	tt.Play("award Moss 5 eb")
	tt.Shows(table.GM, "These go with it.")
	tt.Play("grant")
	tt.Want("Brick.hp", 30)
	tt.Want("Moss.money", 0)
}

func TestAPlayerAsksToUndoOnlyTheirOwnLatestAction(t *testing.T) {
	tt := sit(t)
	vex, moss := tt.Seat("Vex"), tt.Seat("Moss")
	tt.PlayAs(vex, shot)
	tt.PlayAs(moss, "Moss check handgun dv 13 : 5")
	tt.RefusesAs(vex, "undo", "not yours")
}

func TestTheGMIsShownEverySecretThatAGrantTakesBack(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.PlayAs(vex, shot)
	tt.Play("secretly set Brick money 900")
	tt.PlayAs(vex, "undo")
	tt.Shows(table.GM, "These go with it. In secret: The GM sets Brick's eb.")
	tt.Play("grant")
	tt.Want("Brick.hp", 30)
	tt.Want("Brick.money", 0)
	tt.Hides(vex, "secret")
	tt.Play("redo")
	tt.Want("Brick.hp", 25)
	tt.Want("Brick.money", 900)
}

func TestAGMWhoGrantsEveryUndoIsStillAskedBeforeASecretGoes(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.RefusesAs(vex, "grant every undo", "only the GM")
	tt.Play("grant every undo")
	tt.PlayAs(vex, shot, "undo")
	tt.Want("Brick.hp", 30)
	tt.PlayAs(vex, "redo")
	tt.Play("secretly set Brick money 900")
	tt.PlayAs(vex, "undo")
	tt.Want("Brick.money", 900)
	tt.Play("decline", "undo", "grant undo on request")
	tt.PlayAs(vex, "undo")
	tt.Want("Brick.hp", 25)
}

func TestASecretMadeWhileAnActionWaitedIsUndoneWithIt(t *testing.T) {
	tt := sit(t)
	tt.Begin("Vex attack Brick with heavy pistol : 5")
	tt.Play("secretly set Brick money 900", ": 5 4 3")
	if undo := tt.View(table.GM).Undo; len(undo.Also) != 1 || !strings.HasPrefix(undo.Text, "Vex hits") {
		t.Errorf("the GM is offered %+v", undo)
	}
	tt.Play("undo")
	tt.Want("Brick.hp", 30)
	tt.Want("Brick.money", 0)
	tt.Play("redo", "undo", "redo")
	tt.Want("Brick.hp", 25)
	tt.Want("Brick.money", 900)
}

func TestTheGMReadsWhatUndoingASecretTakesBack(t *testing.T) {
	tt := sit(t)
	tt.Play("secretly set Brick hp 27")
	if text := tt.View(table.GM).Undo.Text; text != "In secret: The GM sets Brick's HP." {
		t.Errorf("the GM reads %q", text)
	}
}

func TestAPlayerCannotAskToUndoPastASecretThatMovedTheTurnOn(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("start : 9 5 2")
	tt.PlayAs(vex, shot)
	tt.Play("secretly end")
	if view := tt.View(vex); view.Undo != nil || view.Log.Entries[len(view.Log.Entries)-1].Lines[0].Text != "The fight is over." {
		t.Errorf("the player may undo %v, and was told %v", view.Undo, view.Log.Entries)
	}
}
