package table_test

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTakingASecondCharacterWaitsForTheGM(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	must(t, tt.Take(t.Context(), vex, tt.Who("Moss")))
	tt.RefusesAs(vex, "Moss check handgun dv 13 : 5", "you do not play Moss")
	tt.Shows(table.GM, "Vex's player asks to play Moss too")
	tt.Play("grant")
	tt.PlayAs(vex, "Moss check handgun dv 13 : 5")
}

func TestTheGMHandsALostSeatBackInOneAnswer(t *testing.T) {
	tt := sit(t)
	old, err := tt.Join(t.Context(), tt.Who("Vex"))
	must(t, err)
	must(t, tt.KeepNotes(t.Context(), old.ID, "the code is 4417"))
	_, err = tt.Rejoin(t.Context(), tt.Who("Moss"))
	wantError(t, err, "no seat holds that character")
	returning, err := tt.Rejoin(t.Context(), tt.Who("Vex"))
	must(t, err)
	tt.RefusesAs(returning.ID, "Vex check handgun dv 13 : 5", "you do not play Vex")
	tt.Play("grant")
	if seat, _ := tt.SeatWith(returning.Secret); seat != old.ID || tt.Notes(seat) != "the code is 4417" || len(tt.View(table.GM).Players) != 1 {
		t.Errorf("the new link opens %q, with the notes %q", seat, tt.Notes(seat))
	}
	if _, opens := tt.SeatWith(old.Secret); opens {
		t.Error("the lost link still works")
	}
}

func TestAFreedSeatKeepsItsNotesAndCanBeHandedBack(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	must(t, tt.Take(t.Context(), vex, tt.Who("Moss")))
	tt.Play("grant")
	must(t, tt.KeepNotes(t.Context(), vex, "the code is 4417"))
	must(t, tt.Free(t.Context(), vex))
	tt.Reopen()
	if taker := tt.Seat("Moss"); tt.Notes(taker) != "" {
		t.Error("the notes went with the character")
	}
	_, err := tt.Renew(t.Context(), tt.View(table.GM).Freed[0].Seat)
	must(t, err)
	if view := tt.View(vex); tt.Notes(vex) != "the code is 4417" || !slices.Equal(view.Yours, []game.ID{tt.Who("Vex")}) {
		t.Errorf("it came back with %v and %q", view.Yours, tt.Notes(vex))
	}
}
