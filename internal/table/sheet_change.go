package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/view"
)

// A SheetChange is how one character's sheet would differ.
type SheetChange struct {
	Name        string            `json:"name"`
	Differences []pack.Difference `json:"differences" nullable:"false"`
}

// sheetChanges compares the sheets of two games with one cast.
func sheetChanges(before, after contract.Game) []SheetChange {
	changes, gm := []SheetChange{}, game.Viewer{GM: true}
	for _, member := range before.Cast() {
		if differences := pack.Differences(figures(before.Sheet(gm, member.ID)), figures(after.Sheet(gm, member.ID))); len(differences) > 0 {
			changes = append(changes, SheetChange{member.Name, differences})
		}
	}
	return changes
}

// figures returns what a sheet says, by where it says it.
func figures(sheet view.Sheet) map[string]string {
	said := map[string]string{}
	say := func(where string, words ...string) {
		words = slices.DeleteFunc(append([]string{said[where]}, words...), func(word string) bool { return word == "" })
		said[where] = strings.Join(words, " · ")
	}
	say("State", append([]string{sheet.Card.State}, sheet.Card.Tags...)...)
	say("Warnings", sheet.Warnings...)
	for _, meter := range sheet.Card.Meters {
		if meter.Style == view.Figure {
			say(meter.Label, fmt.Sprint(meter.Value), meter.Note)
		} else {
			say(meter.Label, fmt.Sprintf("%d/%d", meter.Value, meter.Max), meter.Note)
		}
	}
	for _, section := range sheet.Sections {
		for _, entry := range section.Entries {
			say(strings.TrimSuffix(section.Title+": "+entry.Label, ": "), cmp.Or(strings.Trim(entry.Value+" · "+entry.Remark(), " ·"), "listed"))
		}
	}
	return said
}
