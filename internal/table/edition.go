package table

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// An edition is one value of packsPart. It is far larger than the rest of a table, and most tables
// have the same, so each is kept once.
type edition struct {
	data  json.RawMessage
	files func() ([]pack.File, error)
}

var editions sync.Map // by the digest of their data

func editionOf(data json.RawMessage) edition {
	kept, _ := editions.LoadOrStore(sha256.Sum256(data), edition{data, sync.OnceValues(func() (files []pack.File, err error) {
		if err := json.Unmarshal(data, &files); err != nil {
			return nil, fmt.Errorf("its content packs are damaged: %w", err)
		}
		return files, nil
	})})
	return kept.(edition)
}

func packsEvent(data json.RawMessage) state.Event {
	return state.Event{Part: packsPart, Version: 1, Data: data}
}

func isPacks(e state.Event) bool { return e.Part == packsPart }

// shared returns the events, with the one copy of any packs among them.
func shared(events []state.Event) []state.Event {
	if i := slices.IndexFunc(events, isPacks); i >= 0 {
		events = slices.Clone(events)
		events[i].Data = editionOf(events[i].Data).data
	}
	return events
}
