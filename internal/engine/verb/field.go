package verb

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/view"
)

// A Field is a part of a line: a Value, or several Fields.
type Field[D any] interface{ appendTo([]field[D]) []field[D] }

// Fields come in the order of their line, and so of their form.
type Fields[D any] []Field[D]

func (fields Fields[D]) flat() []field[D] {
	return fields.appendTo(nil)
}

func (fields Fields[D]) appendTo(all []field[D]) []field[D] {
	for _, f := range fields {
		all = f.appendTo(all)
	}
	return all
}

// Unasked returns some fields without their blanks.
func Unasked[D any](fields ...Field[D]) (unasked Fields[D]) {
	for _, f := range Fields[D](fields).flat() {
		unasked = append(unasked, f.unasked())
	}
	return unasked
}

// A Value is a field that holds a T. It has an id, which also names it in usages and mistakes, and the label of its
// blank. With no label it is only for lines. Its methods return changed copies, so one can serve many actions.
type Value[D, T any] struct {
	*spec[D, T]
	// A fixed field has a value, or takes it from the draft.
	fixed bool
	value T
	given func(*D) T
}

// A spec is the rest of a Value. It is a separate struct so that fixing a value, as every button and choice does, copies
// little.
type spec[D, T any] struct {
	syntax[D]
	set   func(*D, T)
	parse func(*line.Line, *D) T
	spelt func(*D, T) []string
	name  func(*D, T) string
	write func(*D, T) string
	hint  func(*D, T) string
	// options are what a line may name, and offered what a form lists, if that differs.
	options, offered func(*D) []T
	// sample is what the rule is asked about while a number or a text is still blank.
	sample func(view.Field) T
}

// field is a Value, whatever it holds.
type field[D any] interface {
	about() *syntax[D]
	read(*line.Line, *D)
	// candidates returns the field fixed at each value that a form offers.
	candidates(*D) iter.Seq[field[D]]
	hasCandidates(*D) bool
	assume(*D, view.Field)
	unasked() Field[D]

	isFixed() bool
	// These are only for a field that is fixed.
	apply(*D)
	nameIn(*D) string
	wordsIn(*D) string
	explain(*D, *view.Choice)
}

type syntax[D any] struct {
	// blank is the field as every form starts it. Its Lead is the keyword.
	blank view.Field
	usage string
	// noun is what a mistake calls it, and owner says whose that is.
	noun  string
	owner func(*D) string
	// flags are words that each stand for themselves, anywhere among the clauses.
	flags []string
	// starts tells whether an optional field with no keyword is there.
	starts func(*line.Line) bool

	optional, repeats, unlisted bool
	bare, exact, toggle         bool
	judged, ifAny               bool

	or, then, joined []field[D]
	formats          []string

	shown, where func(*D) bool
	describe     func(*D, *view.Choice)
	adjust       func(*D, *view.Field)
	rows         func(*D) Fields[D]
}

func (s *syntax[D]) about() *syntax[D]                    { return s }
func (v *Value[D, T]) isFixed() bool                      { return v.fixed }
func (v *Value[D, T]) appendTo(all []field[D]) []field[D] { return append(all, v) }

func newValue[D, T any](kind view.FieldKind, id, label string, set func(*D, T)) *Value[D, T] {
	v := &Value[D, T]{spec: &spec[D, T]{set: set}}
	v.blank = view.Field{ID: id, Kind: kind, Label: label}
	v.usage = strings.ToUpper(id)
	return v
}

// Number is a whole number within a range.
func Number[D any](id, label string, low, high int, set func(*D, int)) *Value[D, int] {
	v := newValue(view.NumberField, id, label, set)
	v.blank.Min, v.blank.Max = low, high
	v.usage = "N"
	v.bare = true
	v.starts = (*line.Line).SeesNumber
	v.parse = func(l *line.Line, _ *D) int { return l.Number("the "+id, low, high) }
	v.name = func(_ *D, n int) string { return strconv.Itoa(n) }
	v.sample = func(blank view.Field) int { return blank.Value }
	return v
}

// Text is free text. Unless it is in quotes, it ends at the keyword of any of some other fields.
func Text[D any](id, label string, set func(*D, string), until ...Field[D]) *Value[D, string] {
	stops := keywordsOf(Fields[D](until).flat())
	v := newValue(view.TextField, id, label, set)
	v.parse = func(l *line.Line, _ *D) string { return l.Text("the "+id, stops...) }
	v.name = func(_ *D, text string) string { return text }
	v.sample = func(blank view.Field) string { return blank.Label }
	return v
}

// Quoted is text that must be in quotes.
func Quoted[D any](id, label string, set func(*D, string)) *Value[D, string] {
	v := Text(id, label, set)
	v.usage = `"` + v.usage + `"`
	v.starts = (*line.Line).SeesQuoted
	v.parse = func(l *line.Line, _ *D) string {
		if !l.SeesQuoted() {
			l.Fail("expected the %s, in quotes", id)
		}
		return l.Quoted()
	}
	return v
}

// Square is a square of the map.
func Square[D any](label string, set func(*D, grid.Square)) *Value[D, grid.Square] {
	v := newValue(view.SquareField, "square", label, set)
	v.usage = "X,Y"
	v.bare = true
	v.parse = func(l *line.Line, _ *D) grid.Square { return l.Square() }
	v.name = func(_ *D, at grid.Square) string { return at.String() }
	return v
}

// Pick is one of some things, by its name. The same list serves the line and the form.
func Pick[D, T any](id, label string, set func(*D, T), list func(*D) []T, name func(*D, T) string) *Value[D, T] {
	v := newValue(view.ChoiceField, id, label, set)
	v.options = list
	v.name = name
	v.exact = true
	return v
}

// Name is one of some names.
func Name[D any, S ~string](id, label string, set func(*D, S), list func(*D) []S) *Value[D, S] {
	v := Pick(id, label, set, list, func(_ *D, name S) string { return string(name) })
	v.exact = false
	return v
}

// Entry is the name of something in a pack.
func Entry[D any, T interface{ Label() *pack.Named }](id, label string, set func(*D, string), collection func(*D) *pack.Collection[T]) *Value[D, string] {
	v := Name(id, label, set, func(d *D) []string { return collection(d).Names() })
	v.parse = func(l *line.Line, d *D) string { return line.Entry(l, collection(d)) }
	return v
}

// OneOf is one of a closed list of words.
func OneOf[D any, S ~string](id, label string, set func(*D, S), list ...S) *Value[D, S] {
	v := Name(id, label, set, func(*D) []S { return list })
	v.usage = strings.Join(names.Strings(list), "|")
	v.bare = true
	return v
}

// Flags is OneOf as a clause: each word may stand anywhere among the others.
func Flags[D any, S ~string](id, label string, set func(*D, S), list ...S) *Value[D, S] {
	v := OneOf(id, label, set, list...).Optional()
	v.flags = names.Strings(list)
	return v
}

// Flag is a clause that is only its keyword, which is also its id.
func Flag[D any](keyword, label string, set func(*D)) *Value[D, string] {
	v := Flags(keyword, label, func(d *D, _ string) { set(d) }, keyword)
	v.toggle = true
	v.value = keyword
	return v
}

// Word is a keyword that must come next, in any of its spellings.
func Word[D any](keyword string, spellings ...string) *Value[D, string] {
	v := OneOf(keyword, "", func(*D, string) {}, keyword).Is(keyword)
	v.parse = func(l *line.Line, _ *D) string {
		if !slices.ContainsFunc(spellings, l.Take) {
			l.Need(keyword)
		}
		return keyword
	}
	return v
}

// Filler is a word that may come next, and sets nothing.
func Filler[D any](word string) *Value[D, string] {
	v := Word[D](word).Optional()
	v.fixed = false
	v.starts = func(l *line.Line) bool { return l.Sees(word) }
	return v
}

// Custom is a field that a function reads, and that no form has.
func Custom[D, T any](id, usage string, parse func(*line.Line, *D) T, set func(*D, T)) *Value[D, T] {
	return newValue("", id, "", set).Shown(usage).Reading(parse)
}

// Only makes an action match only the drafts that pass a test. Other lines go to another action with the same keyword.
func Only[D any](test func(*D) bool) Field[D] {
	return Word[D]("").Unlisted().Reading(func(l *line.Line, d *D) string {
		if !test(d) {
			l.Expect()
		}
		return ""
	})
}

// Assumed is a name that a button sets in the draft, for its form to use, and that is not written in the line.
func Assumed[D any](set func(*D, string)) *Value[D, string] { return Name("", "", set, nil) }

func (v *Value[D, T]) read(l *line.Line, d *D) {
	if value := v.next(l, d); !l.Failed() {
		v.set(d, value)
	}
}

func (v *Value[D, T]) next(l *line.Line, d *D) (none T) {
	if v.parse != nil {
		return v.parse(l, d)
	}
	options := v.options(d)
	known := names.Of(options, func(option T) string { return v.name(d, option) })
	spellings := slices.Clone(known)
	meant := slices.Clone(options)
	for i := 0; v.spelt != nil && i < len(options); i++ {
		for _, spelling := range v.spelt(d, options[i]) {
			spellings = append(spellings, spelling)
			meant = append(meant, options[i])
		}
	}
	if i := l.Match(spellings); i >= 0 {
		return meant[i]
	}
	noun := cmp.Or(v.noun, v.blank.ID)
	if v.owner != nil {
		noun += " of " + v.owner(d) + "'s"
	}
	l.Name(noun, known)
	return none
}

func (v *Value[D, T]) listed(d *D) []T {
	if v.offered != nil {
		return v.offered(d)
	}
	return v.options(d)
}

func (v *Value[D, T]) hasCandidates(d *D) bool { return len(v.listed(d)) > 0 }

func (v *Value[D, T]) candidates(d *D) iter.Seq[field[D]] {
	return func(yield func(field[D]) bool) {
		for _, option := range v.listed(d) {
			if !yield(v.Is(option)) {
				return
			}
		}
	}
}

func (v *Value[D, T]) assume(d *D, blank view.Field) { v.set(d, v.sample(blank)) }

func (v *Value[D, T]) unasked() Field[D] { return v.Label("") }

func (v *Value[D, T]) in(d *D) T {
	if v.given != nil {
		return v.given(d)
	}
	return v.value
}

func (v *Value[D, T]) apply(d *D) {
	if v.nameIn(d) != "" {
		v.set(d, v.in(d))
	}
}

func (v *Value[D, T]) nameIn(d *D) string { return v.name(d, v.in(d)) }

func (v *Value[D, T]) wordsIn(d *D) string {
	switch name := v.nameIn(d); {
	case v.write != nil:
		return v.write(d, v.in(d))
	case v.bare || name == "":
		return name
	default:
		return line.Quote(name)
	}
}

func (v *Value[D, T]) explain(d *D, choice *view.Choice) {
	if v.hint != nil {
		choice.Hint = v.hint(d, v.value)
	}
	if v.describe != nil {
		v.describe(d, choice)
	}
}

// Keyword returns the word that leads the field.
func (v *Value[D, T]) Keyword() string { return cmp.Or(v.blank.Lead, v.blank.ID) }

// Words writes a value as the field reads it, keyword and all.
func (v *Value[D, T]) Words(d *D, value T) string { return phrase[D](d, v.blank.Lead, v.Is(value)) }

// Read reads a value, for a field that builds on this one.
func (v *Value[D, T]) Read(l *line.Line, d *D) T { return v.next(l, d) }
