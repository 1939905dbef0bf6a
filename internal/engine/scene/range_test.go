package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

// distances reads everyone's distance to everyone else off their sheets.
func distances(t *testing.T, tt *tabletest.Table) map[[2]string]int {
	all := map[[2]string]int{}
	for _, c := range tt.View(table.Screen).Scene.Cards {
		sheet, err := tt.Sheet(table.Screen, c.ID)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range sheet.Sections[len(sheet.Sections)-1].Entries {
			all[[2]string{c.Name, entry.Label}], _ = strconv.Atoi(strings.TrimSuffix(entry.Value, " m"))
		}
	}
	return all
}

func TestWithoutAMapDistancesNeverContradictEachOther(t *testing.T) {
	for seed := range uint64(5) {
		random := rand.New(rand.NewPCG(seed, 0))
		tt := street(t)
		tt.Play("copy Rat count 2", "copy Crow hidden", "map none")
		for range 60 {
			cards := tt.View(table.GM).Scene.Cards
			a, b := line.Quote(cards[random.IntN(len(cards))].Name), line.Quote(cards[random.IntN(len(cards))].Name)
			metres := 1 + random.IntN(30)
			lines := []string{"%s move toward %s %d", "%s move away from %s %d", "range %s %s %d"}
			text := fmt.Sprintf(lines[random.IntN(len(lines))], a, b, metres)
			if others := []string{"hide " + a, "bring in " + a, "copy " + a, fmt.Sprint("copy ", a, " away ", metres)}; random.IntN(5) == 0 {
				text = others[random.IntN(len(others))]
			}
			_, _ = tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: text}) // some make no sense
			all := distances(t, tt)
			for pair, direct := range all {
				for _, via := range tt.View(table.Screen).Scene.Cards {
					if first, second := all[[2]string{pair[0], via.Name}], all[[2]string{via.Name, pair[1]}]; !slices.Contains(pair[:], via.Name) && direct > first+second {
						t.Fatalf("seed %d: after %s, %v are %d m apart, but %d and %d m from %s", seed, text, pair, direct, first, second, via.Name)
					}
				}
			}
		}
	}
}

func TestRangesCanBeStatedOneAfterAnother(t *testing.T) {
	tt := tabletest.New(t, red.System, "{system: red, sides: {crew: [{name: Vex}, {name: Kit}], gang: [{name: Rat}, {name: Crow}]}}")
	tt.Play("range Vex Rat 10", "range Vex Crow 30", "range Kit Rat 25")
	all := distances(t, tt)
	for pair, want := range map[[2]string]int{{"Vex", "Rat"}: 10, {"Vex", "Crow"}: 30, {"Kit", "Rat"}: 25} {
		if all[pair] != want {
			t.Errorf("%v are %d m apart, want %d", pair, all[pair], want)
		}
	}
}

func TestFoesArriveTogetherAsFarOffAsTheGMSays(t *testing.T) {
	tt := tabletest.New(t, red.System, "{system: red, sides: {crew: [{name: Vex}, {name: Kit}]}}")
	tt.Play("foe Guard combat 8 hp 20 count 2 away 30")
	all := distances(t, tt)
	for pair, want := range map[[2]string]int{{"Vex", "Guard 1"}: 30, {"Kit", "Guard 2"}: 30, {"Guard 1", "Guard 2"}: 2, {"Vex", "Kit"}: 2} {
		if all[pair] != want {
			t.Errorf("%v are %d m apart, want %d", pair, all[pair], want)
		}
	}
	if fields := tt.Menu(table.GM)[0].Fields; !slices.ContainsFunc(fields, func(f view.Field) bool { return f.Lead == "away" && !f.Optional }) {
		t.Errorf("the form does not ask: %+v", fields)
	}
}

func TestASceneWithNoMapTellsEachSeatTheDistancesBetweenItsCards(t *testing.T) {
	tt := street(t)
	if spacing := tt.View(table.GM).Scene.Spacing; spacing != nil {
		t.Errorf("beside a map there is %v", spacing)
	}
	tt.Play("copy Crow hidden", "map none", "range Vex Rat 30", "range Vex Crow 12", "start : 2 9 5")
	want := distances(t, tt)
	shown := tt.View(table.Screen).Scene
	if len(shown.Spacing.Metres) != 3 {
		t.Fatalf("three are in sight, and the screen is sent %v", shown.Spacing.Metres)
	}
	for i, row := range shown.Spacing.Metres {
		for j, metres := range row {
			if pair := [2]string{shown.Cards[i].Name, shown.Cards[j].Name}; metres != want[pair] {
				t.Errorf("%v are %d m apart, not %d", pair, want[pair], metres)
			}
		}
	}
}
