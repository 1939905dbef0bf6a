package table

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
)

// A member is one of a JSON object.
type member struct {
	name string
	data []byte
	// value is what the data was encoded from. Comparing with it is quicker than encoding again.
	value any
}

// set reports whether a value changes the member's JSON.
func (m *member) set(value any) (changed bool, err error) {
	if m.data != nil && game.Same(m.value, value) {
		return false, nil
	}
	data, err := json.Marshal(value)
	changed = !bytes.Equal(m.data, data)
	m.data, m.value = data, value
	return changed, err
}

// An object keeps a struct's fields as JSON, one by one, empty or not.
type object[Struct any] struct {
	members []member
	fields  []int
}

func newObject[Struct any](except ...string) (o object[Struct]) {
	for field := range reflect.TypeFor[Struct]().Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && !slices.Contains(except, name) {
			o.members, o.fields = append(o.members, member{name: name}), append(o.fields, field.Index[0])
		}
	}
	return o
}

// set adds the members that a value changes to a patch.
func (o object[Struct]) set(value *Struct, to *patch) error {
	fields := reflect.ValueOf(value).Elem()
	for i, field := range o.fields {
		m := &o.members[i]
		if changed, err := m.set(fields.Field(field).Addr().Interface()); err != nil {
			return err
		} else if changed {
			to.add(m.name, m.data)
		}
	}
	return nil
}

// A patch is a JSON object being written.
type patch []byte

// add does nothing to a nil patch.
func (p *patch) add(name string, data []byte) {
	if p == nil {
		return
	}
	opening := `,"`
	if len(*p) == 0 {
		opening = `{"`
	}
	*p = append(append(append(append(*p, opening...), name...), `":`...), data...)
}

// finish returns the object, or nil if it has no members, and readies its memory for the next.
func (p *patch) finish() []byte {
	if len(*p) == 0 {
		return nil
	}
	whole := append(*p, '}')
	*p = whole[:0]
	return whole
}
