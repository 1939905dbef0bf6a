package cli

import (
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestPresenceIsPrintedOnceSomeoneHasComeAndOnlyWhenItChanges(t *testing.T) {
	party := func(marrow, newcomer table.Presence) []table.Player {
		return []table.Player{
			{Characters: []string{"Juno", "Rex"}, Presence: table.Away},
			{Characters: []string{"Marrow"}, Presence: marrow},
			{Presence: newcomer},
		}
	}
	printed := presenceLines{}
	for i, step := range []struct {
		players []table.Player
		want    string
	}{
		{party(table.Away, table.Away), ""},
		{party(table.Connected, table.Building), "Marrow connected; someone new building; Juno & Rex away"},
		{party(table.Connected, table.Building), ""},
		{party(table.Away, table.Away), "Juno & Rex, Marrow and someone new away"},
		{nil, "no players"},
	} {
		if line, isNews := printed.update("campaign", step.players); isNews != (step.want != "") || isNews && line != step.want {
			t.Errorf("step %d gives %q, %t; want %q", i, line, isNews, step.want)
		}
	}
}
