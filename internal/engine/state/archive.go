package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// An Archive moves state to or from events. A game lists its parts once, with Keep, and that one
// list serves both directions.
type Archive struct {
	// parts is what has been listed for saving.
	parts []listed
	// Loading takes each part from unclaimed, or else from base.
	unclaimed, base State
	changed         map[game.ID]bool
	upgrades        Upgrades
	err             error
}

type listed struct {
	Part
	value any
}

// A Saver collects the events that store a game.
type Saver struct {
	Events  []Event
	archive Archive
}

// NewSaver returns one that writes each part in its latest version.
func NewSaver(upgrades Upgrades) *Saver {
	const usual = 32
	return &Saver{archive: Archive{upgrades: upgrades, parts: make([]listed, 0, usual)}}
}

// Save adds an event for each part that parts lists, unless earlier lists it with the same value. Comparing is quicker than
// encoding, and most commands change few parts.
func (s *Saver) Save(parts, earlier func(*Archive)) error {
	a := &s.archive
	a.parts = a.parts[:0]
	parts(a)
	now := a.parts
	if earlier != nil {
		earlier(a)
	}
	then := a.parts[len(now):]
	for i, part := range now {
		if i < len(then) && then[i].Part == part.Part && Same(then[i].value, part.value) {
			continue
		}
		data, err := json.Marshal(part.value)
		if err != nil {
			return err
		}
		s.Events = append(s.Events, Event{Part: part.Part, Version: a.upgrades.Version(part.Name), Data: data})
	}
	return nil
}

// Load fills in the parts that a function lists, from some events or else from a base state, which may be nil. An event for a
// part that is not listed is an error.
func Load(upgrades Upgrades, base State, events []Event, parts func(*Archive)) error {
	a := Archive{base: base, unclaimed: State{}, changed: map[game.ID]bool{}, upgrades: upgrades}
	for _, event := range events {
		a.unclaimed[event.Part] = event
		a.changed[event.Owner()] = true
	}
	parts(&a)
	for part, event := range a.unclaimed {
		if event.Data != nil {
			a.Fail(fmt.Errorf("unknown event %q: %w", part.Name, ErrNewer))
		}
	}
	return a.err
}

func (a *Archive) find(part Part) Event {
	if event, ok := a.unclaimed[part]; ok {
		return event
	}
	return a.base[part]
}

// Holds reports whether a part is waiting to be loaded.
func (a *Archive) Holds(part Part) bool { return a.find(part).Data != nil }

// Changes reports whether any part of a character differs from the state that is loaded on top of.
func (a *Archive) Changes(who game.ID) bool { return a.changed[who] }

// Fail records that what was loaded makes no sense, if there is an error.
func (a *Archive) Fail(err error) {
	if err != nil {
		a.err = errors.Join(a.err, err)
	}
}

// Keep saves or loads one part. A part that was never stored is left as it is.
func Keep[T any](a *Archive, part Part, value *T) {
	if a.unclaimed == nil {
		a.parts = append(a.parts, listed{part, value})
		return
	}
	event := a.find(part)
	if event.Data == nil {
		return
	}
	delete(a.unclaimed, part)
	data, err := a.upgrades.current(event)
	if err != nil {
		a.Fail(err)
		return
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // or the next save would drop them
	if err := decoder.Decode(value); err != nil {
		a.Fail(damaged(event, err))
	}
}
