package cypher_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

func followUps(tt *tabletest.Table, seat string) (offered []view.Option) {
	for _, option := range tt.View(seat).Scene.Options {
		if option.Tab == scene.RollTab.ID && !strings.Contains(option.Label, "Reroll") {
			offered = append(offered, option)
		}
	}
	return offered
}

func brawl(t *testing.T) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, cypher.System, `{system: cypher, sides: {party: [{name: Sam},
		{name: Pat, type: Monk, edge: speed, weapons: [broadsword], focus_abilities: [return to sender, grab, word of death]}], foes: [{name: Ogre, level: 2, health: 40}]}}`)
}

func TestAFollowUpIsOfferedAtItsMomentWithItsCostAfterEdge(t *testing.T) {
	tt := brawl(t)
	want := func(label string) view.Option {
		t.Helper()
		offered := followUps(tt, table.GM)
		if got := strings.Join(names.Of(offered, func(o view.Option) string { return o.Label }), "; "); got != label {
			t.Fatalf("%q is offered, want %q", got, label)
		}
		return append(offered, view.Option{})[0]
	}
	tt.Play("start : 1 20")
	want("")
	tt.Play("Pat attack Ogre with unarmed : 9")
	if offered := followUps(tt, table.Screen); len(offered) > 0 {
		t.Errorf("the shared screen is offered %v", offered)
	}
	tt.Play(fill(want("Pat: Flurry (1 Speed after Edge)"), -1, "") + " : 9")
	want("")
	tt.Play("next", "Ogre attack Pat", "Pat dodge : 15")
	tt.Play(fill(want("Pat: Return to Sender (2 Speed after Edge)"), -1, "") + " : 15")
	tt.Said("Broadsword")
	want("")
}

func TestTheSheetOffersOnlyThePowersThatCanBeUsedNow(t *testing.T) {
	tt := brawl(t)
	tt.Play("start : 1 20", "set Pat intellect 5")
	for _, option := range sheetOf(t, tt, table.GM, "Pat").Options {
		if (option.Label == "Flurry" || option.Label == "Word of Death") && option.Refused == "" {
			t.Errorf("%s is on offer", option.Label)
		}
	}
	tt.Play("set Pat intellect 6")
	if !slices.ContainsFunc(sheetOf(t, tt, table.GM, "Pat").Options, func(o view.Option) bool { return o.Label == "Word of Death" && o.Refused == "" }) {
		t.Error("Word of Death is not on offer")
	}
}

func TestAPushIsOfferedAfterAHitAndDoesNoDamage(t *testing.T) {
	tt := brawl(t)
	tt.Play("Pat gain push cypher", "start : 1 20", "Pat attack Ogre with broadsword : 15")
	tt.Want("Ogre.health", 36)
	if !slices.ContainsFunc(followUps(tt, table.GM), func(o view.Option) bool { return o.Label == "Pat: Push Cypher" }) {
		t.Error("the push is not on offer")
	}
	tt.Play("Pat use push cypher on Ogre as push over : 15", "clear Ogre knocked down")
	tt.Want("Ogre.health", 36)
}

func TestAStrikeOnALinkedFoeIsOfferedHoweverFarOffItIs(t *testing.T) {
	tt := brawl(t)
	strikes := func() []view.Option {
		return slices.DeleteFunc(sheetOf(t, tt, table.GM, "Pat").Options, func(o view.Option) bool { return o.Label != "Resonant Strike on Ogre" })
	}
	tt.Play("teach Pat resonant palm", "Pat attack Ogre with unarmed using resonant palm : 15", "range Pat Ogre 100")
	offered := strikes()
	if len(offered) != 1 {
		t.Fatalf("%d strikes are on offer", len(offered))
	}
	tt.Play(fill(offered[0], -1, ""))
	if len(strikes()) > 0 {
		t.Error("the strike is on offer again")
	}
}
