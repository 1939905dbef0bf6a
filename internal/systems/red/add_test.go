package red_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

const duel = `
system: red
sides:
  crew:
    - name: Vex
      role: fixer
      money: 75
      stats: {int: 5, ref: 7, dex: 6, tech: 5, cool: 6, will: 6, luck: 4, move: 6, body: 6, emp: 5}
      weapons: [heavy pistol]
      cyberware: [cybereye, popup melee weapon, cyberarm]
      gear: [rope]
  gang:
    - {name: Thug, combat_number: 9, max_hp: 37, armor: kevlar, weapons: [shotgun, medium pistol]}
`

func TestRoleAndMoneyArriveFromTheFile(t *testing.T) {
	tt := tabletest.New(t, red.System, duel)
	tt.Want("Vex.roles", map[string]int{"fixer": 4})
	tt.Want("Vex.money", 75)
}

func TestAnIllegalBuildWaitsForTheGMToAcceptIt(t *testing.T) {
	tt := tabletest.New(t, red.System, "{system: red, name: Vex, stats: {ref: 10}}")
	seat := tt.Seat("Vex")
	tt.RefusesAs(seat, "Vex check handgun dv 9 : 5", "GM")
	tt.Play("accept Vex")
	tt.PlayAs(seat, "Vex check handgun dv 9 : 5")
}

func TestAnEncounterChoosesItsPresetAndHouseRules(t *testing.T) {
	tt := tabletest.New(t, red.System, duel+"rules: {preset: core, half_is_serious: true}")
	tt.Play("set Vex hp 20", "start : 10 2 5")
	tt.Want("Vex.state", "seriously wounded")
}

func TestAnImplantStaysInItsHostUnderANewID(t *testing.T) {
	const kit = "{system: red, name: Kit, veteran: true, cyberware: [popup shield, cyberarm]}"
	file, err := tabletest.Encounter(kit)
	if err != nil {
		t.Fatal(err)
	}
	first, second := tabletest.New(t, red.System, kit), tabletest.New(t, red.System, duel)
	if _, err := second.Add(t.Context(), table.Request{Seat: table.GM}, file); err != nil || first.Who("Kit") == second.Who("Kit") {
		t.Fatalf("Kit did not arrive under another ID: %v", err)
	}
	second.Reopen()
	second.Want("Kit.cyberware", []string{"Popup Shield", "Cyberarm"})
	second.PlayAs(second.Seat("Kit"), "Kit draw popup shield") // refused to a player whose build has an implant with no host
}

func TestHitPointsAndHumanitySurviveARestart(t *testing.T) {
	tt := tabletest.New(t, red.System, duel)
	tt.Play("set Vex hp 17", "set Vex humanity 12")
	tt.Reopen()
	tt.Want("Vex.hp", 17)
	tt.Want("Vex.humanity", 12)
}
