package main

import (
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheBotPlaysLinesUntilOneIsRefused(t *testing.T) {
	db := must(store.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { _ = db.Close() })
	campaigns := must(campaign.OpenAll(t.Context(), db, games.All))
	if err := campaigns.AddDemos(t.Context()); err != nil {
		t.Fatal(err)
	}
	web := httptest.NewServer(server.New(server.Config{Campaigns: campaigns}))
	defer web.Close()

	var out strings.Builder
	b := bot{web.URL, must(campaigns.Tables()[0].AddBot(t.Context(), "Relay")).Secret}
	err := b.relay(t.Context(), strings.NewReader("Marrow check perception dv 9 : 9\nnext\n"), &out)
	if !strings.Contains(out.String(), "Marrow") || err == nil || !strings.HasPrefix(err.Error(), "refused: no fight is on") {
		t.Errorf("it printed %q, and ended with %v", &out, err)
	}
}
