package scene

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/view"
)

// A Number is one of a character's that the GM can correct. Lines call it by its Name, and forms by its Label.
type Number struct {
	Name, Label    string
	Now, Low, High int
	set            func(int)
}

// NumberOf returns a number with the function that changes it.
func NumberOf(name, label string, now, low, high int, set func(int)) Number {
	return Number{name, label, now, low, high, set}
}

// Numbers is the field that picks a number to correct.
func Numbers[D any, P drafter[D]](list func(*D) []Number) *verb.Value[D, Number] {
	pick := func(d *D, n Number) { P(d).request().number = &n }
	return verb.Pick("field", "Which", pick, list, func(_ *D, n Number) string { return n.Name }).Describe(func(d *D, choice *view.Choice) {
		n := P(d).request().number
		choice.Label = n.Label
		choice.Hint = fmt.Sprintf("now %d", n.Now)
	})
}

// NewValue is the field that follows it. Its limits are the form's; a line is held to those of the number.
func NewValue[D any, P drafter[D]](low, high int) *verb.Value[D, int] {
	return verb.Number("value", "To", low, high, func(d *D, n int) { P(d).request().NewValue = n }).From(1).Reading(func(l *line.Line, d *D) int {
		n := P(d).request().number
		return l.Number(n.Name, n.Low, n.High)
	})
}

// Correct gives the number that was picked its new value.
func (r *Request) Correct() { r.number.set(r.NewValue) }
