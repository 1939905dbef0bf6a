package convert_test

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
)

func row(t *testing.T, texts ...string) contract.Reading {
	t.Helper()
	var cells []contract.Cell
	for pair := range slices.Chunk(texts, 2) {
		cells = append(cells, contract.Cell{Column: pair[0], Text: pair[1]})
	}
	return converter(t).Row(cells)
}

func TestTheTemplatesRowsAreUnderstoodWhole(t *testing.T) {
	for i, want := range []string{
		"Bog Lurker,level:4,health:15,armor:1,wound:moderate,except:{Stealth:6,speed defense:3}", "Gate Sentry,level:2,armor:2,wound:minor,except:{Perception:3}",
	} {
		var texts []string
		for _, column := range converter(t).Columns() {
			if column.Examples[i] != "" {
				texts = append(texts, column.Name, column.Examples[i])
			}
		}
		if reading := row(t, texts...); figures(t, reading) != want || len(reading.Unread) > 0 {
			t.Errorf("got %s and %q, want %s", figures(t, reading), reading.Unread, want)
		}
	}
}

func TestARowKeepsWhatItCannotRead(t *testing.T) {
	reading := row(t, "Name", "Pike", "Level", "3 (9)", "Health", "2d6", "Armor", "–", "Damage", "6.0", "speed DEFENCE", "5", "Lair", "The weir", "Motive", "Spite")
	if got := figures(t, reading); got != "Pike,level:3,wound:moderate,except:{speed defense:5}" {
		t.Error(got)
	}
	wantRemarks(t, reading.Unread, `Health is "2d6"`, `"Lair"`)
	wantRemarks(t, []string{npcOf(t, reading).Notes}, "Health: 2d6", "Lair: The weir", "Motive: Spite")
	if got := figures(t, row(t, "Name", "Pike", "Level", "1E+01", "Health", "１２", "Wound", "Ｍｉｎｏｒ")); got != "Pike,level:10,health:12,wound:minor" {
		t.Error(got)
	}
	for _, level := range []string{"-", "high", "2.5", "1,000"} {
		if row(t, "Name", "Pike", "Level", level).Err == nil {
			t.Errorf("level %q is taken", level)
		}
	}
}
