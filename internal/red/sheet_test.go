package red_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func entry(t *testing.T, sheet game.Sheet, label string) game.Entry {
	t.Helper()
	for _, section := range sheet.Sections {
		if i := slices.IndexFunc(section.Entries, func(e game.Entry) bool { return e.Label == label }); i >= 0 {
			return section.Entries[i]
		}
	}
	t.Fatalf("the sheet has no %s", label)
	return game.Entry{}
}

func sheetOf(t *testing.T, tt *tabletest.Table, seat, name string) game.Sheet {
	t.Helper()
	sheet, err := tt.Sheet(seat, tt.Who(name))
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestWhatTheRulesCannotApplyIsShownAsAReminder(t *testing.T) {
	sheet := sheetOf(t, tabletest.New(t, red.System{}, duel), table.GM, "Vex")
	for label, want := range map[string]bool{"Popup Melee Weapon": true, "Operator": true, "rope": true, "Cyberarm": false, "Heavy Pistol": false} {
		if entry(t, sheet, label).Reminder != want {
			t.Errorf("%s: want the reminder to be %t", label, want)
		}
	}
}

func TestPlayersSeeAFoesGearButNotItsNumbersOrConcealedWeapons(t *testing.T) {
	tt := tabletest.New(t, red.System{}, duel)
	sheet := sheetOf(t, tt, tt.Seat("Vex"), "Thug")
	if sheet.Card.Subtitle != "Shotgun, Kevlar" || len(sheet.Card.Meters)+len(sheet.Options) > 0 || strings.Contains(fmt.Sprint(sheet), "37") {
		t.Errorf("a player sees %+v", sheet)
	}
}
