// Package state stores a game as named parts, each with a version, and upgrades old parts as they are read.
package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// An Event gives one part of a game's state its new value: a character's status, say, or the turn
// order. Replaying it assigns that value and applies no rule, so a rules fix cannot rewrite the past.
type Event struct {
	// Scene is set by the table. A game is one scene, and knows of no other.
	Scene game.SceneID `json:"scene,omitempty"`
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

// PartOf names a part of a character.
func PartOf(who game.ID, name string) Part { return Part{name, strconv.Itoa(int(who))} }

// Owner returns the character that a part is about, or Nobody. Such a part's Key starts with the ID.
func (p Part) Owner() game.ID {
	number, _, _ := strings.Cut(p.Key, ".")
	id, _ := strconv.Atoi(number) // an empty key gives 0
	return game.ID(id)
}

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

// Holds reports whether an event would leave the state as it is.
func (s State) Holds(event Event) bool {
	now := s[event.Part]
	return now.Version == event.Version && bytes.Equal(now.Data, event.Data)
}

// Changes returns those of some events that differ from the state.
func (s State) Changes(events []Event) []Event { return slices.DeleteFunc(events, s.Holds) }
