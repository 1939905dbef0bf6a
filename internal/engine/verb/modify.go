package verb

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/view"
)

func (v *Value[D, T]) with(change func(*Value[D, T])) *Value[D, T] {
	changed := *v
	changed.spec = new(*v.spec)
	change(&changed)
	return &changed
}

// These methods say how a field stands in its line.

// After puts a keyword before it.
func (v *Value[D, T]) After(keyword string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.blank.Lead = keyword })
}

// Optional lets it be left out. With a keyword it is a clause, and neighbouring clauses go in any order.
func (v *Value[D, T]) Optional() *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.optional, v.blank.Optional = true, true })
}

// Clause is After with its id, and Optional.
func (v *Value[D, T]) Clause() *Value[D, T] { return v.After(v.blank.ID).Optional() }

// Repeats lets a line give it several times.
func (v *Value[D, T]) Repeats() *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.repeats = true })
}

// Then adds fields that come straight after it, and only with it.
func (v *Value[D, T]) Then(fields ...Field[D]) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.then = Fields[D](fields).flat() })
}

// Or adds fields that can stand in its place. A form has the one that its button names, or else the first with a blank.
func (v *Value[D, T]) Or(fields ...Field[D]) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.or = Fields[D](fields).flat() })
}

// Joined adds a choice that comes straight after it, and shares its blank. The format makes a label of the two names.
// A choice whose name is "" stands for leaving the second field out.
func (v *Value[D, T]) Joined(format string, next Field[D]) *Value[D, T] {
	return v.with(func(v *Value[D, T]) {
		v.joined = next.appendTo(slices.Clip(v.joined))
		v.formats = append(slices.Clip(v.formats), format)
	})
}

// OrNone returns the choices for a Joined field, or the one that leaves it out if there are none.
func OrNone(names []string) []string {
	if len(names) == 0 {
		return []string{""}
	}
	return names
}

// Called sets the noun for its things in the message when a line names something else.
func (v *Value[D, T]) Called(noun string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.noun = noun })
}

// Of names the owner of the things, for the message when a line names something else.
func (v *Value[D, T]) Of(owner func(*D) string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.owner = owner })
}

// Spelt gives the other names that each of its things goes by.
func (v *Value[D, T]) Spelt(spellings func(*D, T) []string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.spelt = spellings })
}

// Reading replaces how it is read.
func (v *Value[D, T]) Reading(parse func(*line.Line, *D) T) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.parse = parse })
}

// Writing replaces how it is written.
func (v *Value[D, T]) Writing(write func(*D, T) string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.write = write })
}

// Shown replaces what stands for it in a usage.
func (v *Value[D, T]) Shown(usage string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.usage = usage })
}

// Unlisted keeps it out of usages.
func (v *Value[D, T]) Unlisted() *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.unlisted = true })
}

// These say how it stands in a form.

// Is fixes its value, so that a button writes it and has no blank for it.
func (v *Value[D, T]) Is(value T) *Value[D, T] {
	return &Value[D, T]{spec: v.spec, fixed: true, value: value}
}

// On is Is for a Flag.
func (v *Value[D, T]) On() *Value[D, T] { return v.Is(v.value) }

// Given is Is for a value that the draft has already.
func (v *Value[D, T]) Given(value func(*D) T) *Value[D, T] {
	return &Value[D, T]{spec: v.spec, fixed: true, given: value}
}

// Label replaces the label of its blank. With "" it has none.
func (v *Value[D, T]) Label(label string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.blank.Label = label })
}

// If gives it a blank only in the drafts that pass a test.
func (v *Value[D, T]) If(test func(*D) bool) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.shown = test })
}

// Rare makes it optional, and folds its blank away.
func (v *Value[D, T]) Rare() *Value[D, T] {
	return v.Optional().with(func(v *Value[D, T]) { v.blank.Rare = true })
}

// Many makes it optional, and lets its blank take any number of choices.
func (v *Value[D, T]) Many() *Value[D, T] {
	return v.Optional().Repeats().with(func(v *Value[D, T]) { v.blank.Many = true })
}

// Asked makes it required in a form, though a line may leave it out.
func (v *Value[D, T]) Asked() *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.blank.Optional = false })
}

// From sets the number that its blank starts at.
func (v *Value[D, T]) From(n int) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.blank.Value = n })
}

// Within gives its blank a narrower range than a line has.
func (v *Value[D, T]) Within(low, high int) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.blank.Min, v.blank.Max = low, high })
}

// Adjust changes its blank to suit a draft.
func (v *Value[D, T]) Adjust(adjust func(*D, *view.Field)) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.adjust = adjust })
}

// Among narrows the choices that its blank offers. It does not limit what a line may give.
func (v *Value[D, T]) Among(list func(*D) []T) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.offered, v.blank.Kind = list, view.ChoiceField })
}

// Where keeps only the choices with which a draft passes a test.
func (v *Value[D, T]) Where(test func(*D) bool) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.where = test })
}

// Describe changes each choice, given a draft in which it is made.
func (v *Value[D, T]) Describe(describe func(*D, *view.Choice)) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.describe = describe })
}

// Hint gives each choice a hint.
func (v *Value[D, T]) Hint(hint func(*D, T) string) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.hint = hint })
}

// Judged has the rule check each choice of an optional blank. Those of a required blank are always checked.
func (v *Value[D, T]) Judged() *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.judged = true })
}

// IfAny hides the button while the blank has no choices.
func (v *Value[D, T]) IfAny() *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.ifAny = true })
}

// Rows gives a form other fields in its place, such as a blank for each time that it Repeats.
func (v *Value[D, T]) Rows(rows func(*D) Fields[D]) *Value[D, T] {
	return v.with(func(v *Value[D, T]) { v.rows = rows })
}
