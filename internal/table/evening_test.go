package table_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func endEvening(t *testing.T, tt *tabletest.Table, ending table.Ending) error {
	t.Helper()
	_, err := tt.EndEvening(t.Context(), table.Request{Seat: table.GM}, ending)
	tt.Reopen()
	return err
}

func wantRecap(t *testing.T, tt *tabletest.Table, want string) {
	t.Helper()
	pages := tt.Pages(table.Screen)
	latest := pages[len(pages)-1]
	text, err := tt.PageText(table.Screen, latest.ID)
	if must(t, err); !latest.Displayed {
		t.Errorf("%s is not on the shared screen", latest.Title)
	}
	if diff := cmp.Diff(want, latest.Title+"|"+strings.ReplaceAll(text, "\n\n", "|")); diff != "" {
		t.Error(diff)
	}
}

func TestTheRecapHasWhatEveryoneSawAndNothingThatWasUndone(t *testing.T) {
	tt := sit(t)
	tt.Play("Brick suffer 60 direct damage", "award party 100 eb", "award Vex 7 ip", "undo", "secretly award Moss 900 eb",
		"new scene Vault", "new scene *Roof*", "party go to Vault", "undo", "party go to *Roof*", "set Vex luck pool 0")
	awards := []table.Award{{Character: tt.Who("Vex"), Unit: "ip", Amount: 30}, {Character: tt.Who("Vex"), Unit: "eb", Amount: 50}}
	must(t, endEvening(t, tt, table.Ending{Number: 1, Awards: awards, Days: 2}))
	tt.Want("Vex.money", 150)
	tt.Want("Vex.luck", 4)
	tt.Shows(table.Screen, "until day 3")
	wantRecap(t, tt, `Evening 1|## Where they went|Scene 1, then \*Roof\*.|## Who fell|Brick was mortally wounded.|`+
		"## What was gained|Vex gained 150 eb and 30 IP.|Moss gained 100 eb.|")

	if err := endEvening(t, tt, table.Ending{Number: 1, Awards: awards}); err == nil {
		t.Error("a form that was left open ended the evening again")
	}
	tt.Play("undo")
	tt.Want("Vex.money", 100)
	wantPages(t, tt, table.Screen, "Party journal")
	tt.Play("redo", "award party 5 ip", "end evening")
	wantRecap(t, tt, `Evening 2|## Where they went|\*Roof\*.|## What was gained|Vex and Moss each gained 5 IP.|`)
}

func TestTheRecapHasWhatWasLooted(t *testing.T) {
	tt := sit(t)
	tt.Play("foe Thief combat 8 hp 5", "set Thief item Rope", "Thief suffer 60 direct damage", "Vex loot Rope", "end evening")
	wantRecap(t, tt, `Evening 1|## Where they went|Scene 1.|## Who fell|Thief was mortally wounded.|## What was gained|Vex gained Rope.|`)
}

func TestTheRecapHasWhatAHustlePaid(t *testing.T) {
	tt := tabletest.New(t, red.System, "{system: red, name: Vex, role: solo, rank: 4, veteran: true, combat_number: 8, max_hp: 30}")
	tt.Play("Vex hustle : 2", "award Vex 50 eb", "end evening")
	wantRecap(t, tt, `Evening 1|## Where they went|Scene 1.|## What was gained|Vex gained 250 eb.|`)
}

func TestAnEndingThatIsRefusedGivesNothing(t *testing.T) {
	tt := sit(t)
	tt.Play("Moss suffer 60 direct damage")
	err := endEvening(t, tt, table.Ending{Number: 1, Awards: []table.Award{{Character: tt.Who("Vex"), Unit: "ip", Amount: 30}}, Days: 1})
	if err == nil || !strings.Contains(err.Error(), "Moss") {
		t.Errorf("resting while Moss is dying gave %v", err)
	}
	tt.Want("Vex.ip", 0)
	wantPages(t, tt, table.Screen, "Party journal")
}

func TestACypherPartySleepsWhereverItIs(t *testing.T) {
	tt := tabletest.New(t, cypher.System, cypher.System.Demo().Text)
	tt.Play("Josie wound minor", "Josie damage 3 might", "Ray damage 2 speed", "Ray wound minor")
	must(t, endEvening(t, tt, table.Ending{Number: 1, Awards: []table.Award{{Character: tt.Who("Ray"), Unit: "xp", Amount: 2}}, Days: 1}))
	tt.Shows(table.GM, "Josie takes a ten-hour recovery")
	tt.Shows(table.GM, "Ray takes a ten-hour recovery")
	tt.Play("undo", "new scene Inn", "Ray go to Inn")
	must(t, endEvening(t, tt, table.Ending{Number: 1, Days: 1}))
	tt.Want("Ray.wounds.minor.taken", 0)
}
