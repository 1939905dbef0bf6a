package cypher_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func TestAPlayerAdvancesAndCannotRewriteWhatWasBought(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	tt.Play("award Josie 20 xp")
	tt.PlayAs(seat, "Josie advance effort", "Josie advance edge might", "Josie advance armor", "Josie advance pools might 4", "Josie advance skill athletics")
	draft := build(t, tt, seat, tt.Who("Josie")).Draft
	must(t, replace(t, tt, seat, "Josie", strings.Replace(draft, `{"kind":"armor"}`, `{"kind":"effort"}`, 1)))
	tt.Want("Josie.effort", 2)
	tt.Want("Josie.tier", 2)
	tt.PlayAs(seat, "Josie"+task)
}

func TestAdvancesThatAPlayerWroteInWaitForTheGM(t *testing.T) {
	tt := demo(t)
	tt.RefusesAs(arrive(t, tt, "{system: cypher, name: Pat, advances: [{kind: effort}]}"), "Pat"+task, "GM")
}

func TestTheSheetShowsTheFocusTree(t *testing.T) {
	tt, got := demo(t), map[string]string{}
	tt.Play("set Josie tier 2")
	for _, section := range sheetOf(t, tt, table.GM, "Josie").Sections {
		for _, entry := range section.Entries {
			got[fmt.Sprintf("Tier %d: %s", entry.Tier, entry.Label)] = entry.Value
		}
	}
	for label, want := range map[string]string{"Tier 1: Resilience": "owned", "Tier 2: High and Low": "open", "Tier 3: Throw": "locked"} {
		if got[label] != want {
			t.Errorf("%s is %q, want %s", label, got[label], want)
		}
	}
}

func TestEveryAdvanceOnOfferMakesALineThatIsTaken(t *testing.T) {
	tryOptions(t, tabletest.New(t, cypher.System, `
system: cypher
sides:
  party:
    - {name: Pat, genre: space opera, tier: 6, xp: 4, resource_points: 2, focus: Leads, advances: [{kind: genre, ability: Snipe, free: true}]}
  foes: [{name: Old Troll, level: 4}]`), everyValue)
}
