package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

// An Event gives one part of a game's state its new value: a character's status, say, or the turn
// order. Replaying it assigns that value and applies no rule, so a rules fix cannot rewrite the past.
type Event struct {
	Part
	Version int `json:"version"`
	// Data is empty when the part is removed.
	Data json.RawMessage `json:"data,omitempty"`
}

// A Part is what an Event is about. Key tells apart the parts of one Name.
type Part struct {
	Name string `json:"name"`
	Key  string `json:"key,omitempty"`
}

// Version is the version of every event that is written.
const Version = 1

// ErrNewer is wrapped by the error for saved data that only a later version can read.
var ErrNewer = errors.New("it was saved by a newer Referee; upgrade to open it")

// A State is the latest event for each part of a game.
type State map[Part]Event

// Assign takes in some events.
func (s State) Assign(events []Event) {
	for _, event := range events {
		if event.Data == nil {
			delete(s, event.Part)
		} else {
			s[event.Part] = event
		}
	}
}

// Changes returns those of some events that differ from the state.
func (s State) Changes(events []Event) []Event {
	return slices.DeleteFunc(events, func(event Event) bool { return bytes.Equal(s[event.Part].Data, event.Data) })
}
