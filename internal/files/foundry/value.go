package foundry

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The types in this file take a value in any of the shapes that Foundry has stored it in. They never fail,
// so that one odd field does not lose an actor.

// A String may be stored as any single value, or as an object with one. A list reads as empty.
type String string

// UnmarshalJSON implements json.Unmarshaler.
func (s *String) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		if bytes.ContainsRune(data, '\\') || !utf8.Valid(data) {
			return json.Unmarshal(data, (*string)(s))
		}
		*s = String(data[1 : len(data)-1]) // most have nothing to decode
	case '{':
		var wrapped struct{ Value string }
		_ = json.Unmarshal(data, &wrapped) // anything else in it is not text
		*s = String(wrapped.Value)
	case '[', 'n':
	default:
		*s = String(data)
	}
	return nil
}

// A Bool may be stored as text or as a number.
type Bool bool

// UnmarshalJSON implements json.Unmarshaler.
func (b *Bool) UnmarshalJSON(data []byte) error {
	word := strings.ToLower(strings.Trim(string(data), `"`))
	*b = word == "true" || word == "1"
	return nil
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

// UnmarshalJSON implements json.Unmarshaler.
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

// Decode reads one of these types from a value that may be missing.
func Decode[T String | Bool | Number](data json.RawMessage) (value T) {
	_ = json.Unmarshal(data, &value) // what is missing stays empty
	return value
}
