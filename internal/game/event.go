package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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

// An Archive moves state to or from events. A game lists its parts once, with Keep, and that one
// list serves both directions.
type Archive struct {
	stored  map[Part]Event // nil when saving
	written []Event
	err     error
}

// Save returns the events for the parts that the function keeps.
func Save(parts func(*Archive)) ([]Event, error) {
	var a Archive
	parts(&a)
	return a.written, a.err
}

// Load assigns the parts that the function keeps. An event that nothing claims is an error.
func Load(events []Event, parts func(*Archive)) error {
	a := Archive{stored: map[Part]Event{}}
	for _, event := range events {
		a.stored[event.Part] = event
	}
	parts(&a)
	for part := range a.stored {
		a.err = errors.Join(a.err, fmt.Errorf("unknown event %q: %w", part.Name, ErrNewer))
	}
	return a.err
}

// Holds reports whether a part is waiting to be loaded.
func (a *Archive) Holds(part Part) bool {
	_, ok := a.stored[part]
	return ok
}

// Fail records that what was loaded makes no sense, if there is an error.
func (a *Archive) Fail(err error) { a.err = errors.Join(a.err, err) }

// Keep saves or loads one part. A part that was never stored is left as it is.
func Keep[T any](a *Archive, part Part, value *T) {
	if a.stored == nil {
		data, err := json.Marshal(value)
		a.written, a.err = append(a.written, Event{part, Version, data}), errors.Join(a.err, err)
		return
	}
	event, ok := a.stored[part]
	if !ok {
		return
	}
	delete(a.stored, part)
	decoder := json.NewDecoder(bytes.NewReader(event.Data))
	decoder.DisallowUnknownFields() // or the next save would drop them
	if event.Version > Version {
		a.err = errors.Join(a.err, fmt.Errorf("event %q has version %d: %w", part.Name, event.Version, ErrNewer))
	} else if err := decoder.Decode(value); err != nil {
		a.err = errors.Join(a.err, fmt.Errorf("event %q is damaged (%w), or %w", part.Name, err, ErrNewer))
	}
}
