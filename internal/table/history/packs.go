package history

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/files/pack"
)

// packsPart holds the content that the campaign was made with, so that later content cannot change it.
var packsPart = state.Part{Name: "packs"}

// PacksEvent returns the event that gives a campaign its content.
func PacksEvent(packs []pack.File) (state.Event, error) {
	data, err := json.Marshal(packs)
	return state.Event{Part: packsPart, Version: 1, Data: data}, err
}

// IsPacks reports whether an event changes the campaign's content.
func IsPacks(e state.Event) bool { return e.Part == packsPart }

// PacksIn returns the content that such an event holds.
func PacksIn(e state.Event) ([]pack.File, error) {
	files, err := sharedPacksOf(e.Data).files()
	return slices.Clone(files), err
}

// Packs returns the latest such event. It has no Data if the log has none.
func (h *History) Packs() state.Event {
	return state.Event{Part: packsPart, Version: 1, Data: h.StateOf(game.FirstScene)[packsPart].Data}
}

// PackChanges counts those events.
func (h *History) PackChanges() int { return len(h.assigned[scenePart{game.FirstScene, packsPart}]) }

// sharedPacks is one value of packsPart. It is far larger than the rest of a campaign's state, and most campaigns have the
// same, so each value is kept in memory once.
type sharedPacks struct {
	data  json.RawMessage
	files func() ([]pack.File, error)
}

var packsByDigest sync.Map // by the digest of their data

func sharedPacksOf(data json.RawMessage) sharedPacks {
	kept, _ := packsByDigest.LoadOrStore(sha256.Sum256(data), sharedPacks{data, sync.OnceValues(func() (files []pack.File, err error) {
		if err := json.Unmarshal(data, &files); err != nil {
			return nil, fmt.Errorf("its content packs are damaged: %w", err)
		}
		return files, nil
	})})
	return kept.(sharedPacks)
}

// withSharedPacks returns the events, with the data of any packs replaced by the shared copy.
func withSharedPacks(events []state.Event) []state.Event {
	if i := slices.IndexFunc(events, IsPacks); i >= 0 {
		events = slices.Clone(events)
		events[i].Data = sharedPacksOf(events[i].Data).data
	}
	return events
}
