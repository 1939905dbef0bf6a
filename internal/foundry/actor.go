// Package foundry holds what the actors of every Foundry system have in common.
package foundry

import (
	"cmp"
	"encoding/json"
	"math"
	"strconv"
	"strings"
)

// A Document is an actor, or one of its items. Each system has its own types for the System part.
type Document struct {
	ID      string          `json:"_id,omitempty"`
	Name    string          `json:"name"`
	Type    string          `json:"type"`
	System  json.RawMessage `json:"system"`
	Items   []Document      `json:"items,omitempty"`
	Effects json.RawMessage `json:"effects,omitempty"`
	Flags   json.RawMessage `json:"flags,omitempty"`
}

// UnmarshalJSON also reads the layout of Foundry 9 and before, where System is named data.
func (d *Document) UnmarshalJSON(text []byte) error {
	type current Document
	either := struct {
		*current
		Data json.RawMessage `json:"data"`
	}{current: (*current)(d)}
	err := json.Unmarshal(text, &either)
	if len(d.System) == 0 {
		d.System = either.Data
	}
	return err
}

// A Number may be stored as a number, as text, as empty text or as null.
type Number struct {
	Value int
	Set   bool
	// Unread is what stood there, if it was not a whole number.
	Unread string
}

// Of returns a Number that is set.
func Of(n int) Number { return Number{Value: n, Set: true} }

// Or returns the number, or a default if there is none.
func (n Number) Or(otherwise int) int {
	if n.Set {
		return n.Value
	}
	return otherwise
}

// UnmarshalJSON never fails, so that one odd field does not lose an actor.
func (n *Number) UnmarshalJSON(data []byte) error {
	const largest = 1e9
	var quoted string
	_ = json.Unmarshal(data, &quoted) // it stays empty for anything but text
	text := strings.TrimSpace(cmp.Or(quoted, strings.Trim(string(data), `"`)))
	*n = Number{}
	if value, err := strconv.ParseFloat(text, 64); err == nil && value == math.Trunc(value) && math.Abs(value) < largest {
		*n = Of(int(value))
	} else if text != "null" {
		n.Unread = text
	}
	return nil
}

// MarshalJSON writes a plain number.
func (n Number) MarshalJSON() ([]byte, error) { return json.Marshal(n.Value) }
