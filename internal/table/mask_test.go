package table_test

import (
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
			if disclose.Group != table.DisclosureGroup {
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
	tt.Hides(table.GM, table.DisclosureGroup)
}
