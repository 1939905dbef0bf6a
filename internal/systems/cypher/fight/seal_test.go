package fight

import (
	"reflect"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher/character"
)

// disturb gives a value another, and makes an empty list one of a single zero.
func disturb(t *testing.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(!v.Bool())
	case reflect.String:
		v.SetString(v.String() + "x")
	case reflect.Struct:
		disturb(t, v.Field(0))
	case reflect.Array:
		disturb(t, v.Index(0))
	case reflect.Slice:
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		} else {
			disturb(t, v.Index(0))
		}
	default:
		if !v.CanInt() {
			t.Fatalf("there is no way to change a %s", v.Type())
		}
		v.SetInt(v.Int() + 1)
	}
}

func TestARollInMemoryStandsOrFallsAsAStoredOneDoes(t *testing.T) {
	statusOf := func(c *Combatant) reflect.Value { return reflect.ValueOf(&c.Status).Elem() }
	changes := map[string]func(*Combatant){
		"nothing":     func(*Combatant) {},
		"leaving":     func(c *Combatant) { c.Gone = true },
		"an end":      func(c *Combatant) { c.Active[0].Until = usedUp },
		"a used item": func(c *Combatant) { c.Items[0].Used++ },
	}
	for field := range reflect.TypeFor[Status]().Fields() {
		changes[field.Name] = func(c *Combatant) { disturb(t, statusOf(c).FieldByIndex(field.Index)) }
	}
	for name, change := range changes {
		c := &Combatant{PC: &character.Sheet{}, Status: Status{Active: []Active{{Name: "Dazed"}}, Items: []Item{{Name: "Rope"}}}}
		f := &Fight{}
		f.Combatants = []*Combatant{c}
		fresh := f.seal(f.record(&Action{Actor: 1}, 2, false))
		stored := &Roll{Before: fresh.Before, Seal: fresh.Seal}
		change(c)
		if got, want := f.intact(fresh), f.intact(stored); got != want {
			t.Errorf("after a change to %s, the roll is intact: %v, and by its digest: %v", name, got, want)
		}
	}
}
