package scene_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func TestAMapThatIsPutAwayComesBackAsItWas(t *testing.T) {
	for _, back := range []string{"map back", "map 10 10"} {
		inBothGames(t, func(t *testing.T, tt *tabletest.Table) {
			tt.Play("paint wall 5,0 to 5,3", "paint rough 9,9", "picture abc")
			before := tt.View(table.GM).Scene
			tt.Play("map none", "Vex move away from Rat 4")
			tt.Hides(table.Screen, "abc")
			tt.Play(back)
			if diff := cmp.Diff(before, tt.View(table.GM).Scene); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAMapThatIsMadeSmallerKeepsWhatLiesBeyondItsEdge(t *testing.T) {
	tt := cave(t)
	tt.Play("paint wall 9,9", "map 5 5")
	if walls := tt.View(table.GM).Scene.Map.Walls; len(walls) > 0 {
		t.Errorf("the small map has %v", walls)
	}
	tt.Play("map 10 10")
	tt.Refuses("place Vex 9,9", "is a wall")
}

func TestClearingAMapIsASeparateChoice(t *testing.T) {
	tt := street(t)
	tt.Play("paint wall 5,0", "cover Crate thin wood at 6,6", "map none", "copy Rat", "map back")
	tt.Has("cover", "Crate")
	tt.Play("map clear")
	tt.Refuses("map back", "no map is put away")
	tt.Play("map 10 10", "place Vex 5,0")
	tt.Want("cover", []string{})
}
