package table_test

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// split leaves Vex with Brick, and puts Moss on the roof with a gunner. The GM looks at the roof.
func split(t *testing.T) (tt *tabletest.Table, vex, moss string) {
	tt = sit(t)
	vex, moss = tt.Seat("Vex"), tt.Seat("Moss")
	tt.Play("new scene Roof", "foe Gunner combat 9 hp 30 away 4", "Moss go to Roof")
	return tt, vex, moss
}

func wantScene(t *testing.T, tt *tabletest.Table, seat, want string) {
	t.Helper()
	if got := tt.View(seat).Scene.Name; got != want {
		t.Errorf("%s looks at %s, want %s", seat, got, want)
	}
}

func TestEachSeatSeesOnlyTheSceneThatItIsIn(t *testing.T) {
	tt, vex, moss := split(t)
	tt.Play("new scene Cellar", "foe Rat combat 8 hp 9")
	tt.PlayAs(moss, "Moss attack Gunner with heavy pistol : 8 4 4 4")
	tt.PlayAs(vex, shot)
	for seat, want := range map[string]string{vex: "Scene 1", table.Screen: "Scene 1", moss: "Roof", table.GM: "Cellar"} {
		wantScene(t, tt, seat, want)
	}
	for _, unseen := range []string{"Gunner", "Roof", "Cellar", "Rat"} {
		tt.Hides(vex, unseen)
		tt.Hides(table.Screen, unseen)
	}
	tt.Hides(moss, "hits Brick")
	tt.Shows(moss, "hits Gunner")
	tt.RefusesAs(vex, "scene Roof", "no scene called")
	tt.RefusesAs(vex, `in "Roof" next`, "no scene called")
	tt.RefusesAs(vex, "Vex go to Roof", "go")
}

func TestTheSharedScreenAndNewPlayersFollowTheParty(t *testing.T) {
	tt, _, _ := split(t)
	tt.Play("Vex go to Roof")
	wantScene(t, tt, table.Screen, "Roof")
	wantScene(t, tt, tt.Bring("", "{system: red, name: Kid}"), "Roof")
	tt.Has("scenes.Roof.present", "Kid")
}

func TestACharacterKeepsItsIDsAndItsSeatFromSceneToScene(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	key, alias := tt.Who("Vex"), tt.View(vex).Yours
	draft := tt.Edit(table.GM, "Vex").Answer(1, "STATs/INT", "1")
	tt.Play("new scene Roof", "foe Gunner combat 9 hp 30", "party go to Roof")
	if tt.Who("Vex") != key || !slices.Equal(tt.View(vex).Yours, alias) || tt.Who("Gunner") == key {
		t.Errorf("Vex was %d and %d, and is %d and %d", key, alias, tt.Who("Vex"), tt.View(vex).Yours)
	}
	draft.Save()
	tt.Want("Vex.stats.int", 1)
}

func TestACharacterArrivesWhereItLastStoodOrElseAtTheEntrance(t *testing.T) {
	tt := sit(t)
	tt.Play("map 9 9", "place Vex 7,8", "new scene Roof", "map 9 9", "entrance 4,0", "Vex go to Roof")
	tt.Want("Vex.at", grid.Square{4, 0})
	tt.Play("party go to Scene 1")
	tt.Want("Vex.at", grid.Square{7, 8})
	tt.Refuses("Vex go to Scene 1", "already")
	tt.Refuses("bring back Vex", "none to choose from")
}

func TestFoesWhoWereSetFarOffAreSoWhenThePartyComes(t *testing.T) {
	tt := sit(t)
	tt.Play("new scene Roof", "foe Gunner combat 9 hp 30 away 40", "party go to Roof")
	tt.Shows(table.GM, "40 m")
}

func TestSomeoneWhoLeavesAFightPassesTheTurnAndRollsIntoTheNext(t *testing.T) {
	tt, _, _ := split(t)
	tt.Play("start : 5 2", `in "Scene 1" start : 9 2`, "Vex go to Roof : 3")
	tt.Want("order", []string{"Gunner", "Vex", "Moss"})
	tt.Play("scene Scene 1")
	tt.Want("turn", "Brick")
	tt.Play("Vex go to Scene 1 : 1")
	tt.Want("order", []string{"Vex", "Brick"})
	tt.Want("turn", "Brick")
}

func TestWhatRunsOnACharacterKeepsItsTimeOnAnotherScenesClock(t *testing.T) {
	tt, _, _ := split(t)
	tt.Play("wait 3 days", "Moss suffer 45 direct damage", "set Moss hp 5", "set Moss item Stim", "Moss use Stim", "Moss go to Scene 1", "scene Scene 1", "wait 59 minutes")
	tt.Has("Moss.conditions", "on stim")
	tt.Play("wait 2 minutes")
	tt.Lacks("Moss.conditions", "on stim")
}

func TestAFacedownStillHoldsAfterAVisitElsewhere(t *testing.T) {
	tt := sit(t)
	tt.Play("Brick facedown Vex : 9 2", "Vex stand firm", "new scene Roof", "foe Gunner combat 9 hp 30", "Vex go to Roof")
	tt.Play("Vex attack Gunner with heavy pistol : 2 1 1 1")
	tt.Want("last.total", 15)
	tt.Play("Vex go to Scene 1", "scene Scene 1", "Vex attack Brick with heavy pistol : 2")
	tt.Want("last.total", 13)
}

func TestRulesContentAndAwardsHoldInEveryScene(t *testing.T) {
	tt, vex, _ := split(t)
	tt.Play("rules core", "award party 10 ip", "new scene Cellar")
	tt.Shows(table.GM, `"value":"core"`)
	tt.Shows(vex, `"value":"core"`)
	house := pack.Homebrew("house.yaml", []byte("{format: 1, system: red, gear: [{name: Kite, price: 0}], foes: [{name: Roofer, sheet: {combat_number: 9}}]}"))
	if _, err := tt.ChangePacks(t.Context(), table.Request{Seat: table.GM}, table.PackChange{Put: []pack.File{house}}); err != nil {
		t.Fatal(err)
	}
	for scene, name := range map[string]string{"Roof": "Moss", "Scene 1": "Vex"} {
		tt.Play("scene "+scene, "foe Roofer")
		tt.Want(name+".ip", 10)
	}
	tt.Play("undo", "undo", "undo")
	tt.Refuses(`in "Roof" foe Roofer`, "Roofer")
}

func TestUndoHasOneOrderAndSaysWhichSceneItTouches(t *testing.T) {
	tt, vex, moss := split(t)
	mustSend(t, tt, table.Request{Seat: vex, Line: "Vex attack Brick with heavy pistol : 8"})
	tt.PlayAs(moss, "Moss attack Gunner with heavy pistol : 8 4 4 4")
	mustSend(t, tt, table.Request{Seat: vex, Line: ": 4 4 4"})
	if undo := tt.View(table.GM).Undo; !slices.Equal(undo.Scenes, []string{"Roof"}) || len(undo.Also) > 0 {
		t.Errorf("got %+v", undo)
	}
	tt.Play("undo")
	tt.Want("Gunner.hp", 30)
	tt.Play("scene Scene 1")
	tt.Want("Brick.hp", 25)
	tt.Play("undo")
	tt.Want("Brick.hp", 30)
	tt.Play("undo", "undo", "undo")
	tt.Want("scenes", []contract.SceneReport{{Name: "Scene 1", Present: []string{"Vex", "Moss", "Brick"}}})
	tt.Repeat(5, "redo")
	tt.Play("scene Roof")
	tt.Want("Gunner.hp", 18)
}

func TestAPlayersUndoLeavesOtherScenesAlone(t *testing.T) {
	tt, vex, moss := split(t)
	tt.PlayAs(vex, shot)
	tt.PlayAs(moss, "Moss attack Gunner with heavy pistol : 8 4 4 4")
	tt.PlayAs(vex, "undo")
	tt.Play("grant")
	tt.Want("Gunner.hp", 18)
	tt.Play("scene Scene 1")
	tt.Want("Brick.hp", 30)
}

func TestALineForASceneThatTheScreenHasLeftIsRefused(t *testing.T) {
	tt, _, _ := split(t)
	first := game.SceneID(0)
	wantError(t, send(t, tt, table.Request{Seat: table.GM, Line: "start", Scene: &first}), "another scene")
}

func TestANoteAWhisperAndAHiddenFoeCanBeForSomeSeats(t *testing.T) {
	tt := sit(t)
	vex, moss := tt.Seat("Vex"), tt.Seat("Moss")
	kid := tt.Bring("", "{system: red, name: Kid}")
	tt.Play(`note for Vex and Kid "a ticking sound"`, "note the bomb is a fake", "note for everyone It rains", "whisper to Vex and Kid and then run",
		"foe Lurker combat 9 hp 9 count 2 for Ambush", "expose Lurker 2 to Vex and Kid")
	for _, told := range []string{"ticking", "and then run", `"name":"Lurker"`} {
		tt.Shows(vex, told)
		tt.Shows(kid, told)
		tt.Hides(moss, told)
		tt.Hides(table.Screen, told)
	}
	for _, secret := range []string{"fake", "Ambush", "Lurker 2"} {
		tt.Hides(vex, secret)
	}
	tt.Shows(table.Screen, "It rains")
	tt.Play("expose Lurker 2 to nobody", "erase note It rains")
	if scene := tt.View(vex).Scene; len(scene.Cards) != 4 || scene.Notes[len(scene.Notes)-1].Value != "a ticking sound" {
		t.Errorf("got %+v", scene)
	}
}
