package fight_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// D is a Nomad who adds 16 to a driving check, and P a poor driver who adds 9. M, in SP 7, adds 12 with a pistol and 9 to a dodge.
const motorists = `
sides:
  crew:
    - {name: D, at: [1, 2], role: nomad, rank: 4, veteran: true, money: 40000, weapons: [assault rifle, heavy pistol],
       stats: {int: 5, ref: 7, dex: 6, tech: 5, cool: 6, will: 6, luck: 4, move: 5, body: 6, emp: 5}, skills: {drive land vehicle: 5}}
    - {name: P, at: [2, 3], veteran: true, weapons: [medium pistol], skills: {drive land vehicle: 4},
       stats: {int: 6, ref: 5, dex: 5, tech: 6, cool: 5, will: 4, luck: 4, move: 5, body: 4, emp: 6}}
  gang:
    - {name: M, at: [10, 2], armor: kevlar, weapons: [heavy pistol, heavy melee], skills: {handgun: 6, evasion: 3, melee weapon: 6, drive land vehicle: 6},
       stats: {int: 4, ref: 6, dex: 6, tech: 3, cool: 5, will: 7, luck: 0, move: 6, body: 7, emp: 4}}
`

// street has a Van, with more of its keys, and a Bike beside the crew, and a Barrier of 25 HP far off.
func street(t *testing.T, van string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, red.System, "system: red\nsize: [60, 12]\ncover: [{name: Barrier, material: thick concrete, at: [20, 6]}]\n"+
		"vehicles: [{name: Van, type: compact groundcar, at: [2, 2], "+van+"}, {name: Bike, type: roadbike, at: [2, 4]}]"+motorists)
}

// chase has no map. D drives P in a Van of MOVE 20, and M follows on a Bike of MOVE 60.
func chase(t *testing.T, van string) *tabletest.Table {
	t.Helper()
	people := strings.NewReplacer("at: [1, 2], ", "", "at: [2, 3], ", "", "at: [10, 2], ", "").Replace(motorists)
	return tabletest.New(t, red.System, "system: red\ndistance: 50\n"+
		"vehicles: [{name: Van, type: compact groundcar, driver: D, occupants: [P], "+van+"}, {name: Bike, type: superbike, driver: M}]"+people)
}

func TestADriverGoesFirstAndGetsNoSecondTurn(t *testing.T) {
	tt := street(t, "occupants: [D]")
	tt.Play("start : 3 9 2", "next", "D start Van")
	tt.Want("order", []string{"D", "P", "M"})
	tt.Want("turn", "D")
	tt.Refuses("D drive 23,2", "42 m")
	tt.Play("D drive 22,2", "next")
	tt.Want("turn", "M")
	tt.Play("next")
	tt.Want("turn", "D")
	tt.Want("round", 2)
}

func TestOccupantsRideAlongUntilTheyGetOut(t *testing.T) {
	tt := street(t, "")
	tt.Refuses("M board Van", "16 m away")
	tt.Play("P board Van", "D board Van", "D start Van", "D move 6,8")
	tt.Want("Van.occupants", []string{"P", "D"})
	tt.Want("P.at", []int{6, 8})
	tt.Refuses("P move 7,8", "get out")
	tt.Refuses("P start Van", "D is driving")
	tt.Play("place D 30,3")
	tt.Want("P.at", []int{30, 3})
	tt.Play("place P 5,5", "map 50 12")
	tt.Want("Van.occupants", []string{"D"})
	tt.Play("D leave Van")
	tt.Want("Van.driver", "")
	tt.Want("Van.at", []int{30, 3})
	tt.Refuses("D drive 1,1", "not driving")
}

func TestAVehicleStopsWithItsDriverAndEmptiesWhenTakenAway(t *testing.T) {
	tt := street(t, "driver: D, occupants: [P]")
	tt.Play("set D condition unconscious")
	tt.Want("Van.driver", "")
	tt.Play("remove Van", "P move 9,9", "undo", "undo")
	tt.Want("Van.occupants", []string{"D", "P"})
}

func TestOneHandStaysOnTheControls(t *testing.T) {
	tt := street(t, "driver: D")
	tt.Refuses("D attack M with assault rifle", "too few free hands")
	tt.Play("D attack M with heavy pistol : 2", "D stop Van", "D stow heavy pistol", "D draw assault rifle")
	tt.Refuses("D start Van", "no free hand")
	tt.Play("D buy neural link : 1 1", "D buy interface plugs : 1 1", "D start Van", "D attack M with assault rifle : 2")
}

func TestAPoorDriverSpendsTheActionAndMayLoseControl(t *testing.T) {
	tt := street(t, "driver: P")
	tt.Play("start : 2 9 2", "P drive 5,5 : 2", "P drive 6,6")
	tt.Refuses("P attack M with medium pistol", "no Action left")
	tt.Repeat(3, "next")
	tt.Play("P drive 9,9 : 1 1")
	tt.Want("Van.at", []int{6, 6})
	tt.Refuses("next", "GM")
	tt.Play("steer into Barrier : 1 1 1 1 1 1")
	tt.Want("Van.at", []int{19, 6})
	tt.Want("Van.sdp", 44)
	tt.Has("P.injuries", "Whiplash")
	tt.Refuses("P drive 18,6", "no movement left")
}

func TestAManeuverTakesTheWholeTurn(t *testing.T) {
	tt := street(t, "driver: D")
	tt.Play("start : 9 2 4", "D maneuver jump to 8,8 : 2")
	tt.Want("last.total", 18)
	tt.Want("Van.at", []int{8, 8})
	tt.Refuses("D drive 9,9", "no movement left")
	tt.Repeat(3, "next")
	tt.Play("D maneuver jump to 12,8 : 1 1", "steer 9,10")
	tt.Want("Van.at", []int{9, 10})
}

func TestARamHurtsBothPartiesUnlessItIsDodged(t *testing.T) {
	tt := street(t, "driver: D, occupants: [P]")
	tt.Play("D ram M", "M dodge : 5")
	tt.Said("14 vs DV 13")
	tt.Want("Van.sdp", 50)
	tt.Play("D ram M", "M dodge : 4 1 2 3 4 5 5")
	tt.Want("M.hp", 27)
	tt.Want("M.sp.body", 6)
	tt.Want("Van.sdp", 30)
	tt.Want("D.hp", 35)
	tt.Want("P.hp", 25)
	tt.Play("D ram Bike : 6 6 6 6 6 6")
	tt.Want("Bike.sdp", 0)
	tt.Want("Van.sdp", 0)
	tt.Want("Van.driver", "")
	tt.Want("D.hp", 35)
}

func TestAPlowAndNOSMakeARamOneSided(t *testing.T) {
	tt := street(t, "driver: D, upgrades: [combat plow, nos]")
	tt.Play("start : 9 2 4", "D drive 22,2", "D burn nos", "D ram M", "M stand : 1 1 1 1 1 1 1 3")
	tt.Want("M.hp", 45-3-5)
	tt.Want("Van.sdp", 50)
	tt.Want("D.injuries", []string{})
	tt.Refuses("D ram M", "already this turn")
	tt.Repeat(3, "next")
	tt.Refuses("D burn nos", "no NOS left")
}

func TestAnArmoredVehicleAblatesAndHasAWeakPoint(t *testing.T) {
	tt := street(t, "driver: D, upgrades: [armored chassis]")
	tt.Play("M attack Van with heavy pistol : 9 4 4 5")
	tt.Want("Van.sdp", 50)
	tt.Play("M attack Van with heavy pistol : 9 6 6 6")
	tt.Want("Van.sdp", 45)
	tt.Want("Van.sp", 12)
	tt.Refuses("M attack Van with heavy pistol aim head", "weak point")
	tt.Refuses("M attack D with heavy pistol aim weak point", "weak point")
	tt.Play("M drop heavy pistol", "M move 3,2", "M attack Van with heavy melee aim weak point : 2 3 3 3")
	tt.Want("Van.sdp", 45-2*(9-6))
	tt.Play("start : 9 2 4", "D drive 4,2", "next", "M attack Van with heavy melee aim weak point : 9")
	tt.Want("last.success", false)
}

func TestBulletproofGlassTakesTheHitsUntilItBreaks(t *testing.T) {
	tt := street(t, "driver: D, occupants: [P], upgrades: [bulletproof glass]")
	tt.Play("M attack D with heavy pistol : 9 4 4 4", "M attack P with heavy pistol : 9 4 4 4")
	tt.Want("Van.glass", 0)
	tt.Want("P.hp", 30)
	tt.Play("M attack D with heavy pistol : 9 4 4 4")
	tt.Want("D.hp", 28)
}

func TestOnboardWeaponsAreTheDriversAndKeepTheirRounds(t *testing.T) {
	tt := street(t, "driver: D, occupants: [P], upgrades: [onboard machine gun]")
	tt.Refuses("P attack M with onboard machine gun autofire", "onboard")
	tt.Play("D attack M with onboard machine gun autofire : 2", "D leave Van", "P start Van")
	tt.Want("P.weapons.onboard_machine_gun.loaded", 20)
	tt.Refuses("D attack M with onboard machine gun autofire", "onboard")
	tt.Play("start : 2 9 2", "P drive 5,5 : 5")
	tt.Refuses("P reload onboard machine gun", "no Action")
}

func TestAChaseKeepsOneGapForAllWhoRide(t *testing.T) {
	tt := chase(t, "upgrades: [spike strip]")
	tt.Play("start : 9 5 2", "D drive away from M", "next")
	tt.Play("P attack M with medium pistol : 2")
	tt.Shows("gm", "90 m")
	tt.Play("next", "M drive toward P 80", "next")
	tt.Refuses("D drive away from P", "in Van too")
	tt.Play("D spike Bike : 2 1 1 1 2", "next", "next")
	tt.Want("Bike.sdp", 25)
	tt.Play("M ram P : 1 1 1 1 1 1")
	tt.Want("Van.sdp", 44)
	tt.Has("P.injuries", "Whiplash")
}

func TestAnOwnedVehicleKeepsItsDamageAndLeavesWithItsOwner(t *testing.T) {
	tt := street(t, "")
	tt.Refuses("D buy vehicle yacht", "200000")
	tt.Play("D buy vehicle compact groundcar as Mule", "D fit Mule with heavy chassis", "D bring Mule at 3,3", "P board Mule")
	tt.Want("D.money", 9000)
	tt.Refuses("D fit Mule with heavy chassis", "only 1")
	tt.Refuses("D fit Mule with enhanced plug integration", "does not fit")
	tt.Play("M attack Mule with heavy pistol : 9 4 4 4", "new scene Docks", `D go to Docks`)
	tt.Play("D bring Mule")
	tt.Want("Mule.sdp", 58)
	tt.Play("D repair Mule : 2")
	tt.Want("Mule.sdp", 70)
	tt.Play("scene Scene 1", "P move 9,9")
}

func TestTheFamilyLendsOneThingForEachRank(t *testing.T) {
	tt := street(t, "")
	tt.Refuses("P claim roadbike", "only a Nomad")
	tt.Refuses("D claim helicopter", "at Moto 5")
	tt.Play("D claim roadbike", "D claim jetski", "D fit Roadbike with nos from family", "D fit Roadbike with seating from family")
	tt.Want("D.money", 40000)
	tt.Refuses("D claim gyrocopter", "only that many")
	tt.Play("D bring Roadbike at 3,1")
	tt.Refuses("D bring Jetski", "one vehicle at a time")
	tt.Play("M attack Roadbike with heavy pistol : 9 4 4 4", "D send home Roadbike")
	tt.Want("D.money", 39500)
	tt.Refuses("D bring Roadbike", "still restoring")
	tt.Play("rest 7 days", "D bring Roadbike")
	tt.Want("Roadbike.sdp", 35)
}

func TestFogHidesAVehicleThatIsOutOfSight(t *testing.T) {
	tt := street(t, "")
	seat := tt.Seat("P")
	tt.Play("paint wall 30,0 to 30,11", "fog on", "reveal 0,0 to 59,11", "vehicle Lurker roadbike at 40,3")
	tt.Hides(seat, "Lurker")
	tt.Play("place Lurker 12,8")
	tt.Shows(seat, "Lurker")
}

func TestBareHandsCanBreakCoverThatHasNoMaterial(t *testing.T) {
	tt := tabletest.New(t, red.System, "system: red\ncover: [{name: Crate, hp: 9, at: [1, 1]}]"+motorists)
	tt.Play("D attack Crate with brawling : 5 2 2")
	tt.Want("Crate.hp", 5)
}

func TestADriversFormsOfferNoPassenger(t *testing.T) {
	tt := chase(t, "")
	for _, key := range []string{"drive", "maneuver"} {
		form, _ := tt.Game().Form(game.Viewer{GM: true}, tt.Who("D"), key)
		shown, err := json.Marshal(form)
		if err != nil || !strings.Contains(string(shown), `\"M\"`) || strings.Contains(string(shown), `\"P\"`) {
			t.Errorf("the form to %s is %s (%v)", key, shown, err)
		}
	}
}
