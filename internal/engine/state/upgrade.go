package state

import (
	"encoding/json"
	"fmt"
)

// Upgrades says how to read what earlier versions stored. Each name of a part has a list, whose first
// item converts version 1 to version 2, and so on. A part with no list is still at version 1.
type Upgrades map[string][]Upgrade

// An Upgrade brings the fields of a stored part one version forward.
type Upgrade func(Fields) error

// Fields are the members of a JSON object.
type Fields map[string]json.RawMessage

// Version returns the version in which parts of a name are written.
func (u Upgrades) Version(name string) int { return 1 + len(u[name]) }

// Check refuses an event that only a later Referee can read.
func (u Upgrades) Check(event Event) error {
	if event.Version > u.Version(event.Name) {
		return fmt.Errorf("event %q has version %d: %w", event.Name, event.Version, ErrNewer)
	}
	return nil
}

// current returns an event's data as this version would have written it. Every stored value is read
// through it, the old ones that undo brings back included.
func (u Upgrades) current(event Event) (json.RawMessage, error) {
	if err := u.Check(event); err != nil {
		return nil, err
	}
	due := u[event.Name][max(event.Version, 1)-1:]
	if len(due) == 0 {
		return event.Data, nil
	}
	fields := Fields{}
	if err := json.Unmarshal(event.Data, &fields); err != nil {
		return nil, damaged(event, err)
	}
	for _, upgrade := range due {
		if err := upgrade(fields); err != nil {
			return nil, damaged(event, err)
		}
	}
	return json.Marshal(fields)
}

func damaged(event Event, cause error) error {
	return fmt.Errorf("event %q is damaged (%w), or %w", event.Name, cause, ErrNewer)
}
