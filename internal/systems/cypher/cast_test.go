package cypher_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

// demo is Josie and Ray, against the Gate Warden and two Shard Hounds.
func demo(t *testing.T) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, cypher.System, cypher.System.Demo().Text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sheetOf(t *testing.T, tt *tabletest.Table, seat, name string) view.Sheet {
	t.Helper()
	sheet, err := tt.Sheet(seat, tt.Who(name))
	must(t, err)
	return sheet
}

// arrive has a new player add a character, and returns their seat.
func arrive(t *testing.T, tt *tabletest.Table, file string) string {
	t.Helper()
	seat, err := tt.Join(t.Context(), game.Nobody)
	must(t, err)
	e, err := tabletest.Encounter(file)
	must(t, err)
	_, err = tt.Add(t.Context(), table.Request{Seat: seat.ID}, e)
	must(t, err)
	return seat.ID
}

func replace(t *testing.T, tt *tabletest.Table, seat, name, file string) error {
	t.Helper()
	node, err := pack.Parse("draft", []byte(file))
	must(t, err)
	_, err = tt.Replace(t.Context(), table.Request{Seat: seat}, tt.Who(name), node)
	return err
}
