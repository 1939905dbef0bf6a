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

func TestABackupWithACampaignThatCannotOpenIsRestoredOnlyOnDemand(t *testing.T) {
	dir := t.TempDir()
	db, err := store.Open(t.Context(), dir)
	if err == nil {
		err = errors.Join(db.Create(t.Context(), table.Campaign{ID: "c", Name: "Gappy", System: "red"}, []history.Entry{{Seq: 2, Kind: history.Setup}}), db.Close())
	}
	backup, failed := store.BackUp(t.Context(), dir, store.Manual)
	if err := errors.Join(err, failed); err != nil {
		t.Fatal(err)
	}
	var said bytes.Buffer
	args := []string{"restore", backup.Name, "--data", dir}
	if Main(args, nil, &said, &said) != refused || !strings.Contains(said.String(), `campaign "Gappy" cannot be opened`) {
		t.Errorf("it said: %s", &said)
	}
	if Main(append(args, "--anyway"), nil, &said, &said) != done {
		t.Errorf("it said: %s", &said)
	}
}
