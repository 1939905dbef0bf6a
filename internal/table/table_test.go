package table_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

const duel = `
system: red
sides:
  crew:
    - &crew {name: Vex, veteran: true, stats: {ref: 7, dex: 6, body: 6, will: 6, luck: 4}, skills: {handgun: 6}, weapons: [heavy pistol]}
    - {<<: *crew, name: Moss}
  gang:
    - {name: Brick, combat_number: 9, max_hp: 30, armor: 7}
`

func sit(t *testing.T) *tabletest.Table { return tabletest.New(t, red.System, duel) }

// send is a request as a browser makes it: too few dice are asked for, and not refused.
func send(t *testing.T, tt *tabletest.Table, r table.Request) error {
	_, err := tt.Table.Play(t.Context(), r)
	tt.Reopen()
	return err
}

func mustSend(t *testing.T, tt *tabletest.Table, r table.Request) {
	t.Helper()
	if err := send(t, tt, r); err != nil {
		t.Fatal(err)
	}
}

func wantPrompts(t *testing.T, tt *tabletest.Table, want ...string) []view.Prompt {
	t.Helper()
	tt.Want("prompts", append([]string{}, want...))
	return tt.View(table.GM).Prompts
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

func TestTooFewDiceAreAskedForStageByStage(t *testing.T) {
	tt := sit(t)
	mustSend(t, tt, table.Request{Seat: table.GM, Line: "Vex attack Brick with heavy pistol : 10"})
	wantPrompts(t, tt, "Vex rolls 1d10 for a Critical Success")
	mustSend(t, tt, table.Request{Seat: table.GM, Line: ": 2 5"})
	wantPrompts(t, tt, "Vex rolls 2d6 for damage")
	tt.Refuses("Vex attack Brick with heavy pistol : 2", "still waiting for Vex")
	tt.Refuses(": 7 1", "cannot show 7")
	tt.Play(": 4 3")
	tt.Want("Brick.hp", 25)

	tt.Play("undo") // every stage together
	wantPrompts(t, tt)
	tt.Want("Brick.hp", 30)
	tt.Want("Vex.weapons.heavy pistol.loaded", 8)
	tt.Play("redo")
	tt.Want("Brick.hp", 25)
}

func TestSeveralPlayersRollAtOnceAndOnlyTheirOwnDice(t *testing.T) {
	tt := sit(t)
	vex, moss := tt.Seat("Vex"), tt.Seat("Moss")
	if err := errors.Join(tt.UseRealDice(t.Context(), vex, true), tt.UseRealDice(t.Context(), moss, true)); err != nil {
		t.Fatal(err)
	}
	tt.Play("mod Brick -20") // Referee rolls for it, and it must not tie
	mustSend(t, tt, table.Request{Seat: table.GM, Line: "start"})
	prompts := wantPrompts(t, tt, "Vex rolls 1d10 for initiative", "Moss rolls 1d10 for initiative")

	wantError(t, send(t, tt, table.Request{Seat: moss, Prompt: prompts[0].ID, Faces: []int{1}}), "not yours")
	mustSend(t, tt, table.Request{Seat: moss, Prompt: prompts[1].ID, Faces: []int{9}})
	wantError(t, send(t, tt, table.Request{Seat: moss, Prompt: prompts[1].ID, Faces: []int{10}}), "no longer open")
	mustSend(t, tt, table.Request{Seat: vex, Prompt: prompts[0].ID, Faces: []int{2}})
	tt.Want("order", []string{"Moss", "Vex", "Brick"})
}

func TestAPlayersFacesNeverGoToAFoe(t *testing.T) {
	tt := sit(t)
	tt.PlayAs(tt.Seat("Vex"), "Vex check brawling vs Brick brawling : 5")
	dice := tt.Store.Log[len(tt.Store.Log)-1].Dice
	if !dice[0].Typed || dice[1].Typed || dice[1].Owner != tt.Who("Brick") {
		t.Errorf("the dice were %+v", dice)
	}
}

func TestAnAnswerToAnUndonePromptIsStale(t *testing.T) {
	tt := sit(t)
	check := table.Request{Seat: table.GM, Line: "Vex check handgun dv 13 :"}
	mustSend(t, tt, check)
	first := tt.View(table.GM).Prompts[0].ID
	tt.Play("undo")
	mustSend(t, tt, check)
	wantError(t, send(t, tt, table.Request{Seat: table.GM, Prompt: first, Faces: []int{5}}), "no longer open")
}

func TestARetryDoesNothingEvenAfterARestart(t *testing.T) {
	tt := sit(t)
	shot := table.Request{ID: "one", Seat: table.GM, Line: "Vex attack Brick with heavy pistol : 5 5 4 3"}
	mustSend(t, tt, shot)
	mustSend(t, tt, shot)
	tt.Want("Brick.hp", 25)
}

func TestUndoGoesBackAnyNumberOfStepsUntilANewActionClearsRedo(t *testing.T) {
	tt := sit(t)
	tt.Refuses("undo", "nothing to undo")
	tt.Play("set Vex hp 30", "set Vex hp 20", "set Vex hp 10", "undo", "undo", "undo")
	tt.Want("Vex.hp", 40)
	tt.Play("redo")
	tt.Want("Vex.hp", 30)
	tt.Play("set Vex hp 5")
	tt.Refuses("redo", "nothing to redo")
}

func TestAPlayerActsOnlyForTheirOwnCharacter(t *testing.T) {
	tt := sit(t)
	vex := tt.Seat("Vex")
	tt.RefusesAs(vex, "Moss check handgun dv 13 : 5", "you do not play Moss")
	tt.RefusesAs(vex, "set Vex hp 1", "only the GM")
	tt.Play("start : 2 9 2")
	tt.RefusesAs(vex, "next", "you do not play Moss")
	tt.Play("next")
	tt.PlayAs(vex, "next")
	tt.Want("turn", "Brick")
	for _, name := range []string{"Vex", "Brick"} {
		_, err := tt.Join(t.Context(), tt.Who(name))
		wantError(t, err, "not free")
	}
}

func TestASeatDoesNotInheritWhoeverGetsItsUndoneCharactersNumber(t *testing.T) {
	tt := sit(t)
	seat, err := tt.Join(t.Context(), game.Nobody)
	e, _ := tabletest.Encounter("{system: red, name: Newcomer}")
	if _, failed := tt.Add(t.Context(), table.Request{Seat: seat.ID}, e); errors.Join(err, failed) != nil {
		t.Fatal(err, failed)
	}
	tt.PlayAs(seat.ID, "Newcomer check handgun dv 13 : 5")
	tt.Play("undo", "undo", "foe Boss combat 15 hp 50")
	tt.RefusesAs(seat.ID, "Boss check handgun dv 13 : 5", "you do not play Boss")
}

func TestWhatCannotBeSavedIsNotDone(t *testing.T) {
	tt := sit(t)
	changed, stop := tt.Watch()
	defer stop()
	tt.Store.Broken = errors.New("the disk is full")
	tt.Refuses("set Vex hp 1", "could not be saved: the disk is full")
	if len(changed) > 0 {
		t.Error("watchers were told of it")
	}
	tt.Store.Broken = nil
	if tt.Play("set Vex hp 1"); len(changed) == 0 {
		t.Error("watchers were not told of a change")
	}
}

func TestAFoesNumbersNeverReachAPlayer(t *testing.T) {
	seen := func(foe string) string {
		tt := tabletest.New(t, red.System, strings.Replace(duel, "combat_number: 9, max_hp: 30, armor: 7", foe, 1))
		vex := tt.Seat("Vex")
		tt.Play("Vex attack Brick with heavy pistol : 5 5 4 3", "Brick check perception dv 9 : 5", "set Brick hp 27", "start : 9 8 2")
		own, _ := tt.Sheet(vex, tt.Who("Vex"))
		theirs, _ := tt.Sheet(vex, tt.Who("Brick"))
		preview, _ := tt.Preview(table.Request{Seat: vex, Line: "Vex attack Brick with brawling"})
		view := tt.View(vex)
		view.Name = ""
		text, _ := json.Marshal([]any{view, own, theirs, preview})
		return string(text)
	}
	weak, strong := seen("combat_number: 9, max_hp: 30, armor: 7"), seen("combat_number: 14, max_hp: 45, armor: 9, notes: a spy, stats: {move: 8}")
	if weak != strong || !strings.Contains(weak, "Brick takes damage") {
		t.Errorf("a player can tell two foes apart:\n%s\n%s", weak, strong)
	}
}

func TestALogFromANewerVersionIsRefused(t *testing.T) {
	for kind, entry := range map[string]history.Entry{
		"a new kind of entry": {Kind: "dream"},
		"a new event":         {Kind: history.Start, Events: []state.Event{{Part: state.Part{Name: "weather"}, Version: 1, Data: []byte("1")}}},
		"a new version":       {Kind: history.Start, Events: []state.Event{{Part: state.Part{Name: "clock"}, Version: 99, Data: []byte("1")}}},
		"a new field":         {Kind: history.Start, Events: []state.Event{{Part: state.Part{Name: "rules"}, Version: 1, Data: []byte(`{"magic": true}`)}}},
	} {
		tt := sit(t)
		entry.Seq = len(tt.Store.Log) + 1
		tt.Store.Log = append(tt.Store.Log, entry)
		if _, err := campaign.Resume(t.Context(), tt.Store, contract.Systems{red.System}, tt.Origin); !errors.Is(err, state.ErrNewer) {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}

func TestTheLogIsPaged(t *testing.T) {
	tt := sit(t)
	for range 45 {
		if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: "new session"}); err != nil {
			t.Fatal(err)
		}
	}
	latest := tt.View(table.GM).Log
	earlier := tt.Log(table.GM, latest.Entries[0].Seq)
	if !latest.More || earlier.More || len(latest.Entries)+len(earlier.Entries) != 46 {
		t.Errorf("pages of %d and %d", len(latest.Entries), len(earlier.Entries))
	}
}
