package fight_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

// runner is a Netrunner of rank 4 with 40 HP, and whatever is in the deck.
func runner(name, deck string) string {
	return fmt.Sprintf(`{name: %s, role: netrunner, veteran: true, stats: {%s}, skills: {handgun: 6},
		cyberware: [neural link, interface plugs], deck: {quality: excellent, %s}}`, name, stats(nil), deck)
}

// netrun has W, with a deck, and a Guard beside an architecture called A.
func netrun(t *testing.T, deck, floors string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, red.System, fmt.Sprintf(`{system: red, sides: {crew: [%s], staff: [{name: Guard, combat_number: 8, max_hp: 20, weapons: [heavy pistol]}]},
		net: [{name: A, floors: [%s]}]}`, runner("W", deck), floors))
}

func gnat(effect string) string {
	return "{ice: [{name: Gnat, per: 3, spd: 5, atk: 5, def: 3, rez: 13, " + effect + "}]}"
}

const rota = "{file: Rota, dv: 6, text: Nobody works on Sunday.}"

func TestAPasswordBarsTheWayAndLimitsPathfinder(t *testing.T) {
	tt := netrun(t, "programs: [worm]", rota+", {password: 8}, {node: Lift, dv: 6}, {password: 12}, "+rota)
	tt.Refuses("Guard jack in", "only a Netrunner")
	tt.Play("W jack in", "W pathfinder : 4", "W floor 5")
	tt.Want("W.net.known", 4)
	tt.Want("W.net.floor", 2)
	tt.Play("W backdoor : 4")
	tt.Refuses("W floor 3", "bars the way")
	tt.Play("W activate worm", "W backdoor : 3", "W floor 3", "W jack out", "W jack in", "W floor 3")
	tt.Want("W.net.floor", 2)
}

func TestACopyIsNamedOnceItsFileIsIdentified(t *testing.T) {
	tt := netrun(t, "", rota)
	seat := tt.Seat("W")
	tt.PlayAs(seat, "W jack in", "W copy file")
	tt.Hides(seat, "Rota")
	tt.PlayAs(seat, "W eye-dee : 3")
	tt.Has("W.gear", "Rota (file)")
	tt.Lacks("W.gear", "Unidentified file")
	tt.Shows(seat, "Nobody works on Sunday.")
}

func TestICEAmbushesLeadsTheOrderPursuesAndAttacksInAVolley(t *testing.T) {
	tt := netrun(t, "programs: [armor, sword]", rota+", "+gnat("brain: 2d6")+", "+rota)
	tt.Play("start : 9 2", "W jack in", "W activate armor", "W floor 3 : 3 4 6 6", "W floor 3")
	tt.Want("W.hp", 32)
	tt.Want("order", []string{"Gnat", "W", "Guard"})
	tt.Want("ice.Gnat.floor", 3)
	tt.Play("W slide Gnat to 2 : 2 8")
	tt.Refuses("W zap Gnat", "no Action left")
	tt.Play("next", "next")
	tt.Refuses("Gnat move toward W", "attack")
	tt.Play("volley Gnat at W : 8 2 3 3")
	tt.Want("W.hp", 30)
	tt.Want("turn", "W")
	tt.Play("W activate sword on Gnat : 8 2 5 5 5")
	tt.Want("order", []string{"W", "Guard"})
	tt.Play("undo")
	tt.Want("order", []string{"Gnat", "W", "Guard"})
}

func TestICEThatIsSlidFromWaitsAndIsMetAfresh(t *testing.T) {
	tt := netrun(t, "", rota+", "+gnat("brain: 1d6, clings: 2"))
	tt.Play("start : 9 2", "W jack in", "W floor 2 : 6 5", "W slide Gnat to 1 : 7 5")
	tt.Want("last.total", 9)
	tt.Want("order", []string{"W", "Guard"})
	tt.Play("W floor 2 : 2 6 4")
	tt.Want("W.hp", 36)
	tt.Want("order", []string{"Gnat", "W", "Guard"})
}

func TestTheEffectsOfICE(t *testing.T) {
	struck := func(deck, effect, dice string) *tabletest.Table {
		tt := netrun(t, deck, rota+", "+gnat(effect)+", "+rota)
		tt.Play("start : 9 2", "W jack in", "W activate armor", "W floor 2 : 2 9 "+dice)
		return tt
	}
	const armor = "programs: [armor]"
	struck(armor, "burns: true", "").Has("W.conditions", "On Fire")
	struck(armor+", hardware: [insulated wiring]", "burns: true", "").Lacks("W.conditions", "On Fire")
	struck(armor, "ejects: true, brain: 1d6", "6").Want("W.net.jacked_in", false)
	struck(armor+", hardware: [krash barrier]", "ejects: true", "").Want("W.net.jacked_in", true)
	struck(armor, "derezzes: true", "").Want("W.net.rezzed", []string{})
	struck(armor, "program: 2d6", "4 4").Want("W.net.programs", []string{})

	tt := struck(armor, "traps: 1d6", "2")
	tt.Refuses("W floor 3", "held fast")
	tt.Refuses("W jack out", "held fast")

	tt = struck(armor, "drains: [ref, int]", "2 6")
	tt.Want("W.stats.ref", 4)
	tt.Want("W.stats.int", 1)
	tt.Play("end", "wait 1 hour")
	tt.Want("W.stats.int", 6)

	tt = struck(armor, "slows: 2", "")
	tt.Repeat(3, "next")
	tt.Want("W.net.actions_left", 2)

	tt = struck(armor+", hardware: [backup drive]", "wipes: true", "")
	tt.Want("W.net.programs", []string{})
	tt.Play("end", "W restore programs")
	tt.Want("W.net.programs", []string{"Armor"})
}

func TestABackupDriveRestoresAProgramWithItsUseAsItWas(t *testing.T) {
	restored := func(lines ...string) *tabletest.Table {
		tt := netrun(t, "programs: [armor], hardware: [backup drive]", rota+", "+gnat("wipes: true")+", "+rota)
		tt.Play("W jack in")
		tt.Play(lines...)
		tt.Play("W floor 2 : 2 9", "W restore programs")
		return tt
	}
	restored("W activate armor").Refuses("W activate armor", "Armor")

	unused := restored()
	unused.Play("W activate armor")
	unused.Want("W.net.rezzed", []string{"Armor"})
}

func TestADemonTakesBackNodesAndZapsFromAnyFloor(t *testing.T) {
	tt := netrun(t, "", "{node: Lift, dv: 6}, {demon: Porter}")
	tt.Play("start : 9 2", "W jack in", "W control : 5")
	tt.Refuses("W slide Porter to 2", "Porter")
	tt.Play("next", "next", "volley Porter at W : 7 8 2 5")
	tt.Want("W.hp", 35)
	tt.Refuses("W work Lift", "Lift")
}

func TestAVirusOutlastsTheRun(t *testing.T) {
	tt := netrun(t, "", "{password: 6}, "+rota)
	tt.Play("start : 9 2", "W jack in", "W backdoor : 5", "W floor 2", "W virus dv 10 actions 2 disabling 1", "next", "next", "W continue : 7")
	tt.Play("end", "W jack out", "W jack in", "W floor 2")
	tt.Want("W.net.floor", 2)
	tt.Play("net reset A", "W jack in")
	tt.Refuses("W floor 2", "bars the way")
}

func TestRivalsFightWithProgramsAndTheirOwnICE(t *testing.T) {
	tt := tabletest.New(t, red.System, fmt.Sprintf("{system: red, sides: {crew: [%s], rivals: [%s]}, net: [{name: A, floors: [%s]}]}",
		runner("W", "programs: [hellbolt, banhammer, midge]"), runner("R", "programs: [shield, flak]"), rota))
	tt.Play("W jack in", "R jack in", "R activate shield", "R activate flak", "W activate hellbolt on R : 6 5 6 6")
	tt.Want("R.hp", 40)
	tt.Play("W activate banhammer on R's Flak : 5 5 3 3 3")
	tt.Want("R.net.rezzed", []string{})
	tt.Play("W activate midge on R", "Midge attack R : 8 2 4")
	tt.Want("R.hp", 36)
	tt.Play("W jack out")
	tt.Refuses("Midge attack R", "Midge")
}

func TestNodesWorkDoorsCamerasAndTurrets(t *testing.T) {
	tt := netrun(t, "", "{node: Eye, dv: 6}, {node: Gun, dv: 6, turret: Guard}, {node: Gate, dv: 6}")
	seat := tt.Seat("W")
	tt.Play("foe Thug combat 8 hp 20", "map 12 8", "place W 1,1", "place Guard 9,1", "place Thug 9,4",
		"build wall 5,0 to 5,3", "build door 5,3 to 5,4", "build wall 5,4 to 5,8", "lock Door 1", "fog on",
		"net tie A floor 1 to camera 8,2", "net tie A floor 3 to Door 1")
	tt.PlayAs(seat, "W jack in", "W control : 5")
	tt.PlayAs(seat, "W work Eye")
	tt.Said("In sight: Guard and Thug.")
	tt.PlayAs(seat, "W floor 2", "W control : 5")
	tt.Play("W work Gun on Thug : 5 3 3 3")
	tt.Want("last.total", 17)
	tt.Want("Thug.hp", 11)
	tt.Play("W floor 3", "W control : 5", "W work Gate")
	tt.Want("doors.Door 1.state", "open")
}

func TestWalkingOutOfRangeIsAnUnsafeJackOut(t *testing.T) {
	tt := netrun(t, "", gnat("brain: 2d6"))
	tt.Play("map 12 8", "place W 1,1", "net access A 1,1", "W jack in : 6 5", "W move 4,1", "new scene Roof", "scene Scene 1")
	tt.Refuses("W go to Roof", "jack out first")
	tt.Play("W move 5,1 : 3 4")
	tt.Want("W.hp", 33)
	tt.Refuses("W jack in", "no access point")
}

func TestAPurchaseIsLoadedWhileTheDeckHasRoom(t *testing.T) {
	tt := netrun(t, "programs: [worm, worm, worm, worm, worm, worm, worm, worm]", rota)
	tt.Play("set W money 100", "W buy sword", "W buy armor")
	tt.Want("W.money", 0)
	tt.Has("W.net.programs", "Sword")
	tt.Refuses("W load armor", "0 free")
	tt.Play("W unload worm", "W load armor", "W sell worm program")
	tt.Has("W.net.programs", "Armor")
	tt.Want("W.money", 25)
}

func TestLoadingAndUnloadingEachTakeAnHour(t *testing.T) {
	const secondDay = `"label":"Day","value":"2"`
	tt := netrun(t, "programs: [worm]", rota)
	tt.Play("wait 22 hours", "W unload worm")
	tt.Hides(table.GM, secondDay)
	tt.Play("W load worm")
	tt.Shows(table.GM, secondDay)
}

func TestASimulatedRunnerGetsPastOnlyWhatTheyCan(t *testing.T) {
	tt := netrun(t, "programs: [sword]", rota+", {password: 6}, "+rota)
	tt.Play("net simulate A with W")
	tt.Said("in 100% of 500 runs")
	tt.Play("net add A ice Undertow below 1", "net stack A floor 2 ice Undertow", "net edit A floor 3 dv 30", "net simulate A with W")
	tt.Said("in 0% of 500 runs")
	tt.Want("W.hp", 40)
}

func TestTheOddsOfARunnersCheck(t *testing.T) {
	tt := netrun(t, "", "{password: 8}")
	seat := tt.Seat("W")
	tt.Play("W jack in")
	known, err := tt.Odds(table.Request{Seat: table.GM, Line: "W backdoor luck 1"})
	if err != nil || view.Percent(*known.Chance) != "70%" {
		t.Errorf("the GM is told %+v, %v", known, err)
	}
	blind, err := tt.Odds(table.Request{Seat: seat, Line: "W backdoor"})
	if err != nil || blind.Chance != nil || !slices.Equal(blind.Tables[0].Rows[1], []string{"LUCK 0", "80%", "60%", "40%", "20%"}) {
		t.Errorf("the player is told %+v, %v", blind, err)
	}
}

func TestADemonFiresTheTurretsThatNoRunnerHolds(t *testing.T) {
	tt := netrun(t, "", "{node: Gun, dv: 6, turret: Guard}, {demon: Porter}")
	tt.Play("start : 9 2", "W jack in", "next", "volley Guard at W")
	tt.Said("does not fire by itself")
	tt.Play("Porter attack W with Gun : 2 1 2 3")
	tt.Want("last.total", 15)
	tt.Want("W.hp", 34)
	tt.Refuses("Porter attack W with Gun", "once in a turn")
}

func TestWrongFacesDoNotTellAPlayerWhatAFloorHolds(t *testing.T) {
	tt := netrun(t, "", rota+", "+rota+", "+gnat("brain: 1d6"))
	tt.PlayAs(tt.Seat("W"), "W jack in", "W floor 2 : 5", "W floor 3 : 11")
	tt.Want("prompts", []string{"W rolls 1d10 for speed against Gnat"})
}

func TestPlayersSeeAnAccessPointOnceScannerFindsIt(t *testing.T) {
	tt := netrun(t, "", rota)
	seat := tt.Seat("W")
	tt.Play("map 20 8", "place W 1,1", "net access A 7,1", "net access A 19,1")
	tt.Hides(seat, `"access"`)
	tt.PlayAs(seat, "W scanner : 5")
	tt.Shows(seat, `"access":[[7,1]]`)
}

func TestARivalWhoIsOutOfSightIsFoughtWithoutBeingNamed(t *testing.T) {
	tt := tabletest.New(t, red.System, fmt.Sprintf("{system: red, sides: {crew: [%s], rivals: [%s]}, net: [{name: A, floors: [%s, %s]}]}",
		runner("W", ""), "{hidden: true, "+runner("Lark", "programs: [flak]")[1:], rota, rota))
	seat := tt.Seat("W")
	tt.Play("W jack in", "Lark jack in", "Lark activate flak")
	tt.Shows(seat, "Zap Rival runner")
	tt.Seed(1)
	tt.PlayAs(seat, "W zap Rival runner : 10 10 3")
	tt.Want("Lark.hp", 37)
	tt.Play("Lark floor 2")
	tt.Hides(seat, `"Rival runner"`)
	tt.Hides(seat, "Lark")
}

func TestACopyOfASceneHasItsArchitectureButNoRun(t *testing.T) {
	tt := netrun(t, "", gnat("brain: 1d6"))
	tt.Play("W jack in : 6 5", "W zap Gnat : 8 2 5", "copy scene Again")
	tt.Want("scene", "Again")
	tt.Want("ice.Gnat.rez", 13)
	tt.Refuses("Gnat attack W", "Gnat")
}

func TestUpgradedImplantsStillLetARunnerJackIn(t *testing.T) {
	tt := cast(t, "W | role: netrunner, cyberware: [neural link (extra slot), interface plugs (gentle)], deck: {quality: standard}")
	tt.Play("net new A", "W jack in")
	tt.Want("W.net.jacked_in", true)
}

func TestLosingTheCyberdeckIsAnUnsafeJackOut(t *testing.T) {
	tt := netrun(t, "", gnat("brain: 2d6"))
	tt.Play("W jack in : 6 5", "W give excellent cyberdeck to Guard : 3 4")
	tt.Want("W.hp", 33)
	tt.Want("W.net.jacked_in", false)
}

func TestAProgramsDefenseLeavesItsRunnersModifierWaiting(t *testing.T) {
	tt := netrun(t, "programs: [armor]", rota+", "+gnat("program: 2d6"))
	tt.Play("W jack in", "W activate armor", "W floor 2 : 6 5", "mod W 3", "Gnat attack W : 2 9")
	wantTotal(t, tt, "W cloak : 5", 12)
}

func TestTracesWithNoCloakAreFoundEvenOnAFumble(t *testing.T) {
	tt := tabletest.New(t, red.System, fmt.Sprintf("{system: red, sides: {crew: [%s], rivals: [%s]}, net: [{name: A, floors: [%s]}]}", runner("W", ""), runner("R", ""), rota))
	tt.Play("R jack in", "W jack in", "W pathfinder : 1 9")
	tt.Said("traces of R")
}

func TestCopiesOfTwoFilesOfOneNameKeepBothTexts(t *testing.T) {
	tt := netrun(t, "", rota+", {file: Rota, dv: 6, text: Everybody works on Monday.}")
	tt.Play("W jack in", "W eye-dee : 5", "W copy file", "W floor 2", "W copy file", "W eye-dee : 5")
	gear := tt.Game().(*red.Game).Who(tt.Who("W")).Gear
	for _, text := range []string{"Nobody works on Sunday.", "Everybody works on Monday."} {
		if !slices.ContainsFunc(gear, func(item character.Item) bool { return item.Text == text }) {
			t.Errorf("no copy says %q in %v", text, gear)
		}
	}
}

func TestTwoNodesCannotBeGivenOneName(t *testing.T) {
	tt := netrun(t, "", "{node: Lift, dv: 6}, {node: Gate, dv: 6}")
	tt.Refuses(`net add A node "Lift" dv 6 below 2`, "already taken")
	tt.Refuses(`net edit A floor 2 named "Lift"`, "already taken")
	tt.Play(`net edit A floor 1 dv 8 named "Lift"`, `net add A file "Lift" dv 6 below 2`)
}
