package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestOnlyTheStabilizedHealTheirBODYEachDay(t *testing.T) {
	tt := cast(t, "V | hp: 21", "H | hp: 21")
	tt.Play("V stabilize V : 5", "rest 2 days")
	tt.Want("V.hp", 33)
	tt.Want("H.hp", 21)
	tt.Play("rest 2 days")
	tt.Want("V.hp", 40)
}

func TestExertionReopensWoundsAndCostsThatDay(t *testing.T) {
	tt := cast(t, "V | hp: 21")
	tt.Play("V stabilize V : 5", "V exert")
	tt.Lacks("V.conditions", "stabilized")
	tt.Play("V stabilize V : 5", "rest 2 days")
	tt.Want("V.hp", 27)
}

func TestExertionOnAnEarlierDayCostsNoMore(t *testing.T) {
	tt := cast(t, "V | hp: 21")
	tt.Play("V exert", "wait 1 day", "V stabilize V : 5", "rest 1 day")
	tt.Want("V.hp", 27)
}

func TestFreshDamageUndoesStabilization(t *testing.T) {
	tt := cast(t, "V | hp: 30")
	tt.Play("V stabilize V : 5", "V suffer 1 direct damage")
	tt.Lacks("V.conditions", "stabilized")
}

func TestAnAntibioticAdds2ADayForAWeek(t *testing.T) {
	tt := cast(t, "V body=2 | max_hp: 90, hp: 50, gear: [antibiotic]")
	tt.Play("V stabilize V : 5", "V use antibiotic", "rest 9 days")
	tt.Want("V.hp", 50+9*2+7*2)
}

func TestRestCanBePreviewedWithoutTakingIt(t *testing.T) {
	tt := cast(t, "V | hp: 21")
	tt.Play("V stabilize V : 5", "set V condition on stim")
	preview, err := tt.Preview(table.Request{Seat: table.GM, Line: "rest 2 days"})
	if text := fmt.Sprint(preview.Lines); err != nil || !strings.Contains(text, "21 → 33") || !strings.Contains(text, "On Stim ends") {
		t.Errorf("the preview is %s, %v", text, err)
	}
	tt.Want("V.hp", 21)
}
