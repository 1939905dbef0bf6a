package table_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func TestASecretChangeToAPlayersCharacterIsUnseenUntilItIsDisclosed(t *testing.T) {
	for _, game := range []struct {
		sit           func(*testing.T) *tabletest.Table
		name, open    string
		secretChanges []string
	}{
		{sit, "Vex", "Vex check handgun dv 30 : 2", []string{
			"set Vex hp 33", "set Vex item Tracker", "award Vex 77 eb", "set Vex int 9", "Vex suffer 3 direct damage", "set Vex injury torn muscle", "set Brick hp 3",
		}},
		{camp, "Ada", "Bo task speed difficulty 2 : 9", []string{"set Ada might 3", "set Ada item Tracker", "award Ada 2 xp", "Ada wound minor", "set Wolf health 1"}},
	} {
		for _, change := range game.secretChanges {
			tt, twin := game.sit(t), game.sit(t)
			seat, twinSeat := tt.Seat(game.name), twin.Seat(game.name)
			tt.Play("secretly "+change, game.open, "undo", "redo")
			twin.Play(game.open, "undo", "redo")
			if diff := cmp.Diff(twin.Sent(twinSeat), tt.Sent(seat)); diff != "" {
				t.Fatalf("%s shows:\n%s", change, diff)
			}
			options := tt.View(table.GM).Scene.Options
			disclose := options[len(options)-1]
			if disclose.ID != "disclose" {
				t.Fatalf("after %s the GM is offered %+v", change, options)
			}
			tt.RefusesAs(seat, disclose.Words, "only the GM")
			tt.Play(disclose.Words)
			twin.Play(change)
			if diff := cmp.Diff(twin.View(twinSeat).Scene, tt.View(seat).Scene); diff != "" {
				t.Errorf("once %s is disclosed:\n%s", change, diff)
			}
		}
	}
}

func TestOpenPlayThatChangesTheSameNumberBringsASecretOut(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	hp := func() int { return tt.View(vex).Scene.Cards[0].Meters[0].Value }
	if tt.Play("secretly set Vex hp 33", "award Vex 5 ip", "start : 9 5 2"); hp() != 40 {
		t.Errorf("the player sees %d HP", hp())
	}
	if tt.Play("Vex suffer 3 direct damage"); hp() != 30 {
		t.Errorf("the player sees %d HP after the damage", hp())
	}
	if tt.Play("undo"); hp() != 40 {
		t.Errorf("the player sees %d HP after the undo", hp())
	}
}

func TestASecretThatShowsOnNoScreenNeedsNoDisclosing(t *testing.T) {
	tt := sit(t)
	tt.Play("secretly set Brick money 5", "secretly Vex check perception dv 9 : 5", "secretly set Vex hp 33", "secretly set Vex hp 40")
	tt.Hides(table.GM, "Undisclosed")
}

func TestOtherSecretsStayHiddenWhenOpenPlayChangesSomethingBesideThem(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("award Vex 50 eb", "secretly set Vex item Tracker", "secretly set Vex condition Bugged", "secretly set Vex hp 33")
	tt.Play("Vex pay 1", "Vex suffer 3 direct damage", "set Vex item Rope", "Vex drop prone", "new scene Roof", "party go to Roof")
	for _, secret := range []string{"Tracker", "Bugged"} {
		tt.Hides(vex, secret)
		tt.Shows(table.GM, secret)
	}
	tt.Shows(vex, "Rope")

	tt = camp(t)
	ada := tt.Seat("Ada")
	tt.Play("secretly set Ada might 1", "Ada damage 2 speed")
	if meters := tt.View(ada).Scene.Cards[0].Meters; meters[0].Value != meters[0].Max || meters[1].Value != meters[1].Max-2 {
		t.Errorf("the player sees %+v", meters)
	}
}

func TestNeitherARefusalNorARollGivesASecretAway(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.Play("award Vex 500 eb", "secretly set Vex item Tracker", "secretly set Vex money 7", "secretly set Vex condition Cursed -2")
	if err := send(t, tt, table.Request{Seat: vex, Line: "Vex discard x"}); err == nil || strings.Contains(err.Error(), "Tracker") {
		t.Errorf("got %v", err)
	}
	tt.RefusesAs(vex, "Vex pay 100", "something that you do not know of")
	tt.PlayAs(vex, "Vex check handgun dv 9 : 5")
	tt.Shows(vex, "[5]")
	tt.Hides(vex, "Cursed")
	tt.Shows(table.GM, "Cursed 2")
}
