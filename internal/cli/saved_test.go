package cli

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/history"
)

func TestPacksAreListedBesideATableAndNoCampaignIsGuessedAt(t *testing.T) {
	dir := t.TempDir()
	run := func(args ...string) (int, string) {
		var said bytes.Buffer
		status := Main(append(args, "--data", dir), strings.NewReader(""), &said, &said)
		return status, said.String()
	}
	run("play", "../../examples/alley.yaml")
	db, err := store.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	if status, said := run("pack", "list"); status != done || !strings.Contains(said, "alley has no homebrew") {
		t.Errorf("beside a table, it said: %s", said)
	}

	damaged := table.Campaign{ID: "c", Name: "Gappy", System: "red"}
	if err := errors.Join(db.Create(t.Context(), damaged, []history.Entry{{Seq: 2, Kind: history.Setup}}), db.Close()); err != nil {
		t.Fatal(err)
	}
	if status, said := run("pack", "upgrade", "--yes"); status != refused || !strings.Contains(said, "say which campaign") {
		t.Errorf("beside a campaign that cannot be opened, it said: %s", said)
	}
}
