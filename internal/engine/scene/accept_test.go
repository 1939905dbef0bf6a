package scene_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func TestASecondCharacterWaitsForTheGM(t *testing.T) {
	tt := street(t)
	player := tt.Seat("Vex")
	tt.Bring(player, "{system: red, name: Mule, weapons: [shotgun]}")
	tt.RefusesAs(player, "Mule pay 2000 to Vex", "wait for the GM")
	tt.Play("set Mule condition unconscious")
	tt.RefusesAs(player, "Vex take shotgun from Mule", "until the GM accepts")
	prompt := tt.View(table.GM).Prompts[0]
	if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Prompt: prompt.ID, Line: prompt.Answers[0].Words}); err != nil {
		t.Fatal(err)
	}
	tt.PlayAs(player, "Vex take shotgun from Mule")
}

func TestNothingLeavesAnUnacceptedOrUnfinishedCharacterFromAnotherSeat(t *testing.T) {
	tt := street(t)
	player := tt.Seat("Vex")
	blank := tt.Bring("", "{system: red, name: Blank}")
	tt.RefusesAs(blank, "Blank pay 2550 to Vex", "unfinished")
	tt.Bring("", "{system: red, name: Vet, veteran: true, dead: true, weapons: [rocket launcher]}")
	tt.RefusesAs(player, "Vex take rocket launcher from Vet", "until the GM accepts")
	tt.Play("transfer rocket launcher from Vet to Vex")

	cypher := cave(t)
	blank = cypher.Bring("", "{system: cypher, name: Blank, type: Monk, bundle: true}")
	cypher.RefusesAs(blank, "Blank give rope to Vex", "unfinished")
	cypher.Play("accept Blank")
	cypher.PlayAs(blank, "Blank give rope to Vex")
}

func TestTheGMChoosesWhoMayBeTakenAndNotesNeverGoAlong(t *testing.T) {
	for name, tt := range map[string]*tabletest.Table{
		"red":    tabletest.New(t, red.System, "{system: red, sides: {crew: [{name: Vex, notes: a traitor}, {name: Guide, combat_number: 9, notes: a traitor}]}}"),
		"cypher": tabletest.New(t, cypher.System, "{system: cypher, sides: {party: [{name: Vex, notes: a traitor}, {name: Guide, level: 3, notes: a traitor}]}}"),
	} {
		tt.Play("reserve Vex")
		if free := tt.View(table.Screen).Free; len(free) > 0 {
			t.Errorf("%s: %v can be taken", name, free)
		}
		tt.Play("offer Vex", "offer Guide")
		seats := map[string]string{"Vex": tt.Seat("Vex"), "Guide": tt.Seat("Guide")}
		for who, seat := range seats {
			tt.Hides(seat, "traitor")
			if file, err := tt.CharacterFile(seat, tt.Who(who)); err != nil || bytes.Contains(file, []byte("traitor")) {
				t.Errorf("%s: %s is exported as %s, %v", name, who, file, err)
			}
		}
		draft := tt.Edit(seats["Vex"], "Vex").Answer(1, "Name/Name", "Vexed")
		if strings.Contains(fmt.Sprint(draft.Builder), "traitor") {
			t.Errorf("%s: the builder shows the notes", name)
		}
		draft.Save()
		if file, _ := tt.CharacterFile(table.GM, tt.Who("Vexed")); !bytes.Contains(file, []byte("traitor")) {
			t.Errorf("%s: the player's edit left %s", name, file)
		}
	}
}
