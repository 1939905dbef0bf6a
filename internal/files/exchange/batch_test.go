package exchange_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/exchange"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// A watchedToy counts the rows that it reads, and calls a function for each.
type watchedToy struct {
	toy
	rows  *atomic.Int64
	onRow func()
}

func (g watchedToy) Converter([]pack.File) (contract.Converter, error) { return g, nil }

func (g watchedToy) Row(cells []contract.Cell) contract.Reading {
	g.rows.Add(1)
	g.onRow()
	return g.toy.Row(cells)
}

func watchedReader(onRow func()) (reader *exchange.Reader, rows *atomic.Int64) {
	rows = &atomic.Int64{}
	return exchange.ForCampaign(watchedToy{toy{stat: "level"}, rows, onRow}, nil), rows
}

func spreadsheets(count, rows int) (files []exchange.File) {
	for i := range count {
		files = append(files, exchange.File{Name: fmt.Sprint(i, ".csv"), Data: []byte("Name,level\n" + strings.Repeat("Wolf,3\n", rows))})
	}
	return files
}

func TestReadingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reader, rows := watchedReader(cancel)
	_, err := reader.ReadAll(ctx, spreadsheets(4, 1000), false)
	cores := runtime.GOMAXPROCS(0)
	if underWay := int64(4 * cores); !errors.Is(err, context.Canceled) || rows.Load() > underWay {
		t.Errorf("got %v, after %d rows", err, rows.Load())
	}
}

func TestFilesPastTheLimitsAreNotRead(t *testing.T) {
	for name, c := range map[string]struct {
		limits   exchange.Limits
		files    []exchange.File
		said     string
		mostRead int64
	}{
		"many files":          {exchange.OneCharacter, spreadsheets(6, 1), "over 5 files", 0},
		"many records":        {exchange.OneCharacter, spreadsheets(1, 11), "over 10 records", 0},
		"a large text":        {exchange.OneCharacter, spreadsheets(1, 100_000), "over 512 KB", 0},
		"many records in all": {exchange.ManyCharacters, spreadsheets(100, 4000), "over 5000 records", 15_000},
	} {
		reader, rows := watchedReader(func() {})
		reader.Limits = c.limits
		results, err := reader.ReadAll(t.Context(), c.files, false)
		if err == nil {
			err = results[0].Err
		}
		if !strings.Contains(game.Why(err), c.said) || rows.Load() > c.mostRead {
			t.Errorf("%s: got %v, after %d rows", name, err, rows.Load())
		}
	}
}

func TestAFileIsNotReadAgainEachTimeThatItIsNamed(t *testing.T) {
	files := []exchange.File{{Name: "bad.csv", Data: []byte("Name,level\nTitan,many\n")}}
	for i := range 10 {
		text := "system: levels\nsides: {den: [" + strings.Repeat("{file: bad.csv},", 10) + "]}"
		files = append(files, exchange.File{Name: fmt.Sprint(i, ".yaml"), Data: []byte(text)})
	}
	reader, rows := watchedReader(func() {})
	results, err := reader.ReadAll(t.Context(), files, false)
	if err != nil || len(results) != 10 || rows.Load() != 2 { // as one of the files, and as one that is named
		t.Errorf("got %d results and %v, after %d rows", len(results), err, rows.Load())
	}
}
