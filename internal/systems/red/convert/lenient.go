package convert

import (
	"encoding/json"
	"strconv"

	"github.com/referee-rpg/referee/internal/files/foundry"
)

// The types in this file take a value in any of the shapes that it has had, and never fail.

type text = foundry.String

func numberOf[S ~string](written S) (n number) {
	_ = n.UnmarshalJSON([]byte(strconv.Quote(string(written)))) // it never fails
	return n
}

// A description is HTML. It was bare text before it had a value.
type description struct {
	Value text `json:"value"`
}

func (d *description) UnmarshalJSON(data []byte) error { return d.Value.UnmarshalJSON(data) }

func describe(plain string) description { return description{foundry.HTML(plain)} }

// A gauge may be stored as its value alone.
type gauge struct {
	Value number `json:"value"`
	Max   number `json:"max,omitzero"`
}

func (g *gauge) UnmarshalJSON(data []byte) error {
	type fields gauge
	if data[0] == '{' {
		return json.Unmarshal(data, (*fields)(g))
	}
	return g.Value.UnmarshalJSON(data)
}

func gaugeOf(value, most int) gauge { return gauge{foundry.Of(value), foundry.Of(most)} }

// A flag is a foundry.Bool that may also be unset, and is then not written.
type flag uint8

const (
	no flag = iota + 1
	yes
)

func flagOf(holds bool) flag {
	if holds {
		return yes
	}
	return no
}

func (f *flag) UnmarshalJSON(data []byte) error {
	var holds foundry.Bool
	err := holds.UnmarshalJSON(data)
	*f = flagOf(bool(holds))
	return err
}

func (f flag) MarshalJSON() ([]byte, error) { return json.Marshal(f == yes) }

// A list may be stored as its only member.
type list []text

func (l *list) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]text)(l))
	}
	var only text
	err := only.UnmarshalJSON(data)
	if only != "" {
		*l = list{only}
	}
	return err
}

// A decimal is only written. Reading ignores it.
type decimal float64

func (*decimal) UnmarshalJSON([]byte) error { return nil }
