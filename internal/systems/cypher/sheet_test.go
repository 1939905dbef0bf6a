package cypher_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

// opened returns the option that an entry of a sheet opens.
func opened(t *testing.T, sheet view.Sheet, section, label string) view.Option {
	t.Helper()
	for _, s := range sheet.Sections {
		for _, entry := range s.Entries {
			i := slices.IndexFunc(sheet.Options, func(o view.Option) bool { return o.Key == entry.Option })
			if s.Title == section && entry.Label == label && i >= 0 {
				return sheet.Options[i]
			}
		}
	}
	t.Fatalf("no %s under %s opens an option", label, section)
	return view.Option{}
}

func TestAPowerThatAttacksOpensOnTheNearestFoeInReach(t *testing.T) {
	tt := tabletest.New(t, cypher.System, "{system: cypher, sides: {party: [{name: Pat, type: Mage}], foes: [{name: Ogre, level: 4}, {name: Rat, level: 1}]}}")
	for _, c := range []struct{ line, want string }{{"range Pat Ogre 10", "Rat"}, {"range Pat Rat 50", "Ogre"}} {
		tt.Play(c.line)
		if got, want := plainLine(opened(t, sheetOf(t, tt, table.GM, "Pat"), "Abilities", "Blast")), "Pat use Blast on "+c.want; got != want {
			t.Errorf("after %s, Blast opens on %q, want %q", c.line, got, want)
		}
	}
	tt.Play("range Pat Ogre 50")
	if blast := opened(t, sheetOf(t, tt, table.GM, "Pat"), "Abilities", "Blast"); blast.Refused == "" {
		t.Errorf("with no foe in reach, Blast offers %q", plainLine(blast))
	}
}

func TestAnAbilityNamedLikeAnActionOpensItsOwnOption(t *testing.T) {
	tt := tabletest.New(t, cypher.System, "{system: cypher, name: Pat, own: {abilities: [{name: Move, use: action}]}}")
	if option := opened(t, sheetOf(t, tt, table.GM, "Pat"), "Abilities", "Move"); !strings.Contains(option.Words, " use ") {
		t.Errorf("the ability opens %q", option.Words)
	}
}

func TestAnUnfinishedBuildIsRemindedOfAndStillPlays(t *testing.T) {
	tt := demo(t)
	seat := arrive(t, tt, "{system: cypher, name: Pat, genre: dungeon fantasy, type: Monk, edge: speed, skills: [athletics, healing]}")
	want := []string{"this build is unfinished: no descriptor is chosen (and 2 more choices)"}
	if got := sheetOf(t, tt, seat, "Pat").Warnings; !slices.Equal(got, want) {
		t.Errorf("Pat's sheet warns %q, want %q", got, want)
	}
	tt.PlayAs(seat, "Pat task might difficulty 0")
	if got := slices.Concat(sheetOf(t, tt, table.GM, "Josie").Warnings, sheetOf(t, tt, tt.Seat("Josie"), "Pat").Warnings); len(got) > 0 {
		t.Errorf("a finished sheet, or another player's view, warns %q", got)
	}
}

func TestASquareIsShadedOnlyIfAMoveThereCrossesNoWall(t *testing.T) {
	tt := tabletest.New(t, cypher.System, `{system: cypher, size: [20, 20], sides: {
		party: [{name: Pat, at: [2, 10], cyphers: [frost wall]}], foes: [{name: Orc, at: [8, 10], level: 1, health: 30}]}}`)
	tt.Play("paint wall 7,0 to 7,7", "Pat use frost wall at 7,8 to 7,12", "paint wall 7,13 to 7,14", "start : 20", "next")
	outlook := sheetOf(t, tt, table.GM, "Orc").Outlook
	for at, want := range map[grid.Square]bool{{10, 10}: true, {7, 10}: false, {6, 10}: false, {6, 9}: false, {6, 16}: true, {1, 16}: false} {
		if got := slices.Contains(outlook.Near, at) || slices.Contains(outlook.Far, at); got != want {
			t.Errorf("%s is shaded: %t", at, got)
		}
	}
	tt.Play("Orc move 6,16")
	tt.Want("Orc.health", 30)
}
