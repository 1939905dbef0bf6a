package cypher_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestAFoesNumbersNeverReachAPlayer(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	tt.Play("npc Dragon level 13 health 777 armor 88", "npc Hound level 2 friendly", "set Dragon health 666", "set Dragon item Crown")
	tt.PlayAs(seat, "Josie attack Dragon with unarmed : 2", "Josie attack Dragon with unarmed ease 10 : 16")
	tt.Play("Dragon attack Hound : 2", "Dragon attack Gate Warden", "Dragon attack Josie")
	preview, err := tt.Preview(table.Request{Seat: seat, Line: "Josie dodge"})
	must(t, err)
	view, err := json.Marshal(tt.View(seat))
	must(t, err)
	foe, err := json.Marshal(sheetOf(t, tt, seat, "Dragon"))
	must(t, err)
	own, err := json.Marshal(sheetOf(t, tt, seat, "Josie"))
	must(t, err)
	seen := string(view) + string(foe) + string(own) + preview.Roll
	for _, secret := range []string{" 13", ":13", "39", "777", "666", "88", "Crown", "needs"} {
		if i := strings.Index(seen, secret); i >= 0 {
			t.Errorf("a player sees %q in %s", secret, seen[max(0, i-60):i+len(secret)])
		}
	}
}

func TestAPlayerCannotFindAFoesLevelByPreviewingEasierAttacks(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	preview, err := tt.Preview(table.Request{Seat: seat, Line: "Josie attack Gate Warden with unarmed ease 9"})
	if must(t, err); !strings.HasPrefix(preview.Roll, "Eased 10") {
		t.Errorf("the preview is %q, which shows that there is no need to roll", preview.Roll)
	}
	tt.PlayAs(seat, "Josie attack Gate Warden with unarmed ease 9 : 20")
	tt.Want("Gate Warden.health", 12)
}

func TestNotesAreForTheirPlayerAndTheGM(t *testing.T) {
	tt := demo(t)
	seat := arrive(t, tt, "{system: cypher, name: Pat, notes: a spy}")
	for viewer, want := range map[string]bool{seat: true, table.GM: true, tt.Seat("Ray"): false} {
		sheet, err := json.Marshal(sheetOf(t, tt, viewer, "Pat"))
		if must(t, err); strings.Contains(string(sheet), "a spy") != want {
			t.Errorf("seat %q sees the notes: %t", viewer, !want)
		}
	}
}
