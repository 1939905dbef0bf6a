package red_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

func entry(t *testing.T, sheet view.Sheet, label string) view.Entry {
	t.Helper()
	for _, section := range sheet.Sections {
		if i := slices.IndexFunc(section.Entries, func(e view.Entry) bool { return e.Label == label }); i >= 0 {
			return section.Entries[i]
		}
	}
	t.Fatalf("the sheet has no %s", label)
	return view.Entry{}
}

func sheetOf(t *testing.T, tt *tabletest.Table, seat, name string) view.Sheet {
	t.Helper()
	sheet, err := tt.Sheet(seat, tt.Who(name))
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestWhatTheRulesCannotApplyIsShownAsAReminder(t *testing.T) {
	sheet := sheetOf(t, tabletest.New(t, red.System, duel), table.GM, "Vex")
	for label, want := range map[string]bool{"Popup Melee Weapon": true, "Operator": true, "Cyberarm": false, "Heavy Pistol": false} {
		if (entry(t, sheet, label).Reminder != "") != want {
			t.Errorf("%s: want the reminder to be %t", label, want)
		}
	}
}

func TestPlayersSeeAFoesGearButNotItsNumbersOrConcealedWeapons(t *testing.T) {
	tt := tabletest.New(t, red.System, duel)
	sheet := sheetOf(t, tt, tt.Seat("Vex"), "Thug")
	if sheet.Card.Subtitle != "Shotgun, Kevlar" || len(sheet.Card.Meters)+len(sheet.Options) > 0 || strings.Contains(fmt.Sprint(sheet), "37") {
		t.Errorf("a player sees %+v", sheet)
	}
}

func TestACombatNumberShowsWhatItWouldRollWith(t *testing.T) {
	tt := tabletest.New(t, red.System, duel)
	tt.Play("set Thug hp 5", "set Thug injury concussion", "Thug check stealth dv 13 : 5")
	tt.Want("last.total", 5+5)
	if shown := entry(t, sheetOf(t, tt, table.GM, "Thug"), "Any other skill").Value; shown != "+5" {
		t.Errorf("the sheet shows %s", shown)
	}
}

func TestAWeaponShowsItsAutofireAndTheRoundsLeftForIt(t *testing.T) {
	tt := tabletest.New(t, red.System, brawl)
	for _, c := range []struct{ who, weapon, want string }{
		{"Rook", "Assault Rifle", "25/25 Basic, 90 spare, autofire up to ×4, Autofire +14"},
		{"Rook", "SMG", "30/30 Smart, 0 spare, autofire up to ×3"},
		{"Rook", "Grenade", "Armor-Piercing, 9 left, explosive"},
		{"Thug", "Heavy Pistol", "8/8 Basic, concealable"},
	} {
		if note := entry(t, sheetOf(t, tt, table.GM, c.who), c.weapon).Note; !strings.Contains(note, c.want) {
			t.Errorf("%s: %q lacks %q", c.weapon, note, c.want)
		}
	}
}

func TestOnlyTheGMSeesHowFarAFoeCanStillMove(t *testing.T) {
	tt := tabletest.New(t, red.System, duel)
	tt.Play("start : 2 9")
	for seat, want := range map[string]string{table.GM: "Action and 10 m left", tt.Seat("Vex"): "Action left"} {
		if got := sheetOf(t, tt, seat, "Thug").Card.Turn; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePreviewOfAVolleyNamesTheFoeAndItsWeapon(t *testing.T) {
	tt := tabletest.New(t, red.System, duel)
	tt.Play("start : 1 9")
	preview, err := tt.Preview(table.Request{Seat: table.GM, Line: "volley Thug at Vex"})
	if err != nil || !strings.HasPrefix(preview.Roll, "Thug, with Brawling: ") {
		t.Errorf("got %q, %v", preview.Roll, err)
	}
}
