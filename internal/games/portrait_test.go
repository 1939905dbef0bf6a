package games_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

// A gallery is a table of Ann, Bob and a foe called Rat, with two pictures.
type gallery struct {
	*tabletest.Table
	t          *testing.T
	ann, bob   string
	one, other string
}

func inEachGallery(t *testing.T, test func(gallery)) {
	for system, rat := range map[contract.System]string{red.System: "combat_number: 8", cypher.System: "level: 2"} {
		t.Run(system.Name(), func(t *testing.T) {
			tt := tabletest.New(t, system, "{system: "+system.Name()+", sides: {players: [{name: Ann}, {name: Bob}], foes: [{name: Rat, "+rat+"}]}}")
			picture := func(side int) string {
				var data bytes.Buffer
				succeed(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side))))
				return surely(tt.AddPortrait(t.Context(), table.GM, data.Bytes())).ID
			}
			test(gallery{tt, t, tt.Seat("Ann"), tt.Seat("Bob"), picture(8), picture(9)})
		})
	}
}

func (g gallery) wantPortrait(name, want string) {
	g.t.Helper()
	if got := surely(g.Sheet(table.GM, g.Who(name))).Card.Portrait; got != want {
		g.t.Errorf("%s's portrait is %q, want %q", name, got, want)
	}
}

func (g gallery) wantServed(seat, id string, want bool) {
	g.t.Helper()
	if served := surely(g.Portrait(g.t.Context(), seat, id)).Data != nil; served != want {
		g.t.Errorf("whether %s is served to %s is %v", id, seat, served)
	}
}

func TestAPlayerSetsOnlyTheirOwnPortrait(t *testing.T) {
	inEachGallery(t, func(g gallery) {
		g.PlayAs(g.ann, "portrait Ann "+g.one)
		g.RefusesAs(g.bob, "portrait Ann none", "you do not play Ann")
		g.RefusesAs(g.bob, "portrait Rat "+g.one, "you do not play Rat")
		g.RefusesAs(g.bob, "portrait Bob selfie", `no picture "selfie"`)
		g.wantServed(g.bob, g.one, true)
		g.wantServed(g.bob, g.other, false)
		g.Edit(g.ann, "Ann").Change(view.Change{Finish: 1}).Save()
		g.wantPortrait("Ann", g.one)
		g.PlayAs(g.ann, "portrait Ann none")
		g.wantPortrait("Ann", "")
		g.Play("undo")
		g.wantPortrait("Ann", g.one)
	})
}

func TestAPortraitFollowsItsCharacterAndIsInUse(t *testing.T) {
	inEachGallery(t, func(g gallery) {
		g.Play("portrait Ann "+g.one, "portrait Rat "+g.other, "copy Rat")
		g.wantPortrait("Rat 2", g.other)
		g.Play(`new scene "Roof"`, `scene "Roof"`, `in "Scene 1" Ann go to Roof`)
		g.wantPortrait("Ann", g.one)
		g.wantServed(g.ann, g.other, false) // the rats are in another scene
		if err := g.DeletePictures(g.t.Context(), g.one); err == nil {
			g.t.Error("a portrait was deleted while in use")
		}
		g.Play("portrait Ann none")
		succeed(g.t, g.DeletePictures(g.t.Context(), g.one))
		g.Play("undo", "portrait Ann "+g.other)
	})
}

func TestAHiddenFoesPortraitIsKeptFromThePlayers(t *testing.T) {
	inEachGallery(t, func(g gallery) {
		g.Play("hide Rat", "portrait Rat "+g.one)
		for _, seat := range []string{g.ann, table.Screen} {
			g.Hides(seat, g.one)
			g.Hides(seat, "new portrait")
			g.wantServed(seat, g.one, false)
		}
		g.RefusesAs(g.ann, "portrait Rat none", "no character called")
		g.Play("expose Rat to Bob")
		g.wantServed(g.bob, g.one, true)
		g.wantServed(g.ann, g.one, false)
		g.Play("bring in Rat")
		g.Shows(g.ann, g.one)
		g.wantServed(g.ann, g.one, true)
		g.wantServed(table.Screen, g.one, true)
	})
}

func TestAPortraitCanChangeWhileAFightWaits(t *testing.T) {
	inEachGallery(t, func(g gallery) {
		g.Begin("start :")
		waiting := len(g.View(table.GM).Prompts)
		g.PlayAs(g.bob, "portrait Bob "+g.one)
		if now := len(g.View(table.GM).Prompts); now == 0 || now != waiting {
			g.t.Errorf("%d prompts became %d", waiting, now)
		}
		g.Play("undo")
		g.wantPortrait("Bob", "")
	})
}

func TestASecretChangeOfPortraitWaitsToBeDisclosed(t *testing.T) {
	inEachGallery(t, func(g gallery) {
		g.Play("portrait Rat "+g.one, "secretly portrait Rat "+g.other)
		g.Hides(g.ann, g.other)
		g.wantServed(g.ann, g.other, false)
		g.wantServed(g.ann, g.one, true)
		g.Play("disclose Rat")
		g.wantServed(g.ann, g.other, true)
	})
}
