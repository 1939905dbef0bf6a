package table_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestNotesEditedInTwoTabsKeepBothEdits(t *testing.T) {
	for _, c := range []struct{ base, first, second, want string }{
		{"", "a", "b", "a|b"},
		{"a|b", "a|b|c", "z|a|b", "z|a|b|c"},
		{"a|b|c", "a|c", "a|b|c|d", "a|c|d"},
		{"a|b|c", "A|b|c", "a|b|C", "A|b|C"},
		{"a|b", "a1|b", "a2|b", "a1|a2|b"},
		{"a", "a|b", "a|b", "a|b"},
		{"a|b", "a|b|c", "", "c|"},
		{"a||b", "a||b||c", "a|x||b", "a||x|b||c"},
	} {
		tt := sit(t)
		lines := strings.NewReplacer("|", "\n").Replace
		must(t, tt.KeepNotes(t.Context(), table.GM, lines(c.first)))
		for range 2 { // the second is a retry
			got, err := tt.EditNotes(t.Context(), table.GM, lines(c.base), lines(c.second))
			if must(t, err); got != lines(c.want) {
				t.Errorf("%+v gave %q", c, got)
			}
		}
	}
}
