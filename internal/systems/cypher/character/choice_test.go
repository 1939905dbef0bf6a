package character_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher/character"
)

func TestShiftsTradesAndAbilityChoicesAreJudged(t *testing.T) {
	c := catalog(t)
	hero := func(shifts ...string) character.Build { return character.Build{Type: "Superhuman", Shifts: shifts} }
	for want, build := range map[string]character.Build{
		"4 power shifts still to choose": hero(),
		"1 power shift too many":         hero("accuracy", "accuracy", "power", "power", "flight"),
		"at most 3 times":                hero("power", "power", "power", "power"),
		"costs a skill":                  {Genre: "real world", Practiced: "heavy ranged", Skills: []string{"stealth", "riding"}},
		"medium or heavy kind":           {Genre: "real world", Practiced: "light bladed"},
		"only in the real world":         {Genre: "space opera", Practiced: "heavy ranged"},
		"Combat Prowess is for":          {Type: "Cleric"},
	} {
		file := character.File{Build: build}
		if problems := fmt.Sprint(append(file.Resolve(c), file.Judge(c, character.Campaign{})...)); !strings.Contains(problems, want) {
			t.Errorf("want %q among %s", want, problems)
		}
	}
}
