package game

import (
	"slices"

	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// An Option is a play line offered as a form. The line is its Words, then each field that has a
// value, as Lead, value and Tail. So the browser needs no rule, and can do nothing that a line cannot.
type Option struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Group string `json:"group"`
	Hint  string `json:"hint,omitempty"`
	// About is the prepared encounter that it is for, if any.
	About string `json:"about,omitempty"`
	// Refused says why it cannot be done now.
	Refused string `json:"refused,omitempty"`
	// A Weighty option is confirmed even if it has no fields.
	Weighty bool    `json:"weighty,omitempty"`
	Words   string  `json:"words"`
	Fields  []Field `json:"fields,omitempty"`
}

// A Field is one blank in an Option.
type Field struct {
	Kind  FieldKind `json:"kind" enum:"choice,number,text,square"`
	Label string    `json:"label"`
	Lead  string    `json:"lead,omitempty"`
	Tail  string    `json:"tail,omitempty"`
	// An Optional field is left out of the line while it is empty or 0.
	Optional bool `json:"optional,omitempty"`
	// A Rare field starts folded away.
	Rare bool `json:"rare,omitempty"`
	// Many is set if several choices can be made. Each is written with the Lead.
	Many bool `json:"many,omitempty"`
	// Follows is set for a field that counts only if the one before it does.
	Follows bool `json:"follows,omitempty"`
	// On a number, Choices are shortcuts.
	Choices []Choice `json:"choices,omitempty"`
	Value   int      `json:"value,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	// Blast is how many squares around the chosen square or target are caught too.
	Blast int `json:"blast,omitempty"`
}

// A FieldKind says how a Field is filled in.
type FieldKind string

// The kinds of field. Text is quoted when it is put in the line.
const (
	ChoiceField FieldKind = "choice"
	NumberField FieldKind = "number"
	TextField   FieldKind = "text"
	SquareField FieldKind = "square"
)

// A Choice is one value of a Field.
type Choice struct {
	Label   string `json:"label"`
	Words   string `json:"words"`
	Hint    string `json:"hint,omitempty"`
	Refused string `json:"refused,omitempty"`
	// A Rare choice starts folded away.
	Rare bool `json:"rare,omitempty"`
}

// Offer makes an option. One that needs a choice and has none that is allowed is refused too.
func Offer(group, label, words string, fields ...Field) Option {
	o := Option{Key: label, Label: label, Group: group, Words: words}
	for _, field := range fields {
		if field.Kind == NumberField && field.Optional && field.Min == field.Max {
			continue
		}
		allowed := field.Kind != ChoiceField || slices.ContainsFunc(field.Choices, func(c Choice) bool { return c.Refused == "" })
		if allowed {
			o.Fields = append(o.Fields, field)
		} else if !field.Optional && o.Refused == "" {
			o.Refused = "there is nothing to choose as " + field.Label
			if len(field.Choices) > 0 {
				o.Refused = field.Choices[0].Refused
			}
		}
		if !allowed && !field.Optional { // for a GM who overrides the refusal
			o.Fields = append(o.Fields, field)
		}
	}
	return o
}

// Unless refuses the option if there is an error.
func (o Option) Unless(err error) Option {
	if err != nil {
		o.Refused = err.Error()
	}
	return o
}

// Choose makes a field that takes one of the choices.
func Choose(label string, choices ...Choice) Field {
	return Field{Kind: ChoiceField, Label: label, Choices: choices}
}

// Words makes choices that read as they are typed.
func Words[S ~string](words ...S) []Choice {
	choices := make([]Choice, len(words))
	for i, word := range words {
		choices[i] = Choice{Label: names.Capital(word), Words: string(word)}
	}
	return choices
}

// Names makes choices that a line reads as names, whatever they hold.
func Names(list ...string) []Choice {
	choices := make([]Choice, len(list))
	for i, name := range list {
		choices[i] = Choice{Label: names.Capital(name), Words: line.Quote(name)}
	}
	return choices
}

// Judged refuses each choice that the function has something against, given its position.
func Judged(choices []Choice, refused func(i int) error) []Choice {
	for i := range choices {
		choices[i].Refused = Why(refused(i))
	}
	return choices
}

// Toggle makes a field that adds its words or not.
func Toggle(label, words string) Field {
	return Choose("", Choice{Label: label, Words: words}).OrNot()
}

// Number makes a field that starts at a value within a range.
func Number(label string, value, low, high int) Field {
	return Field{Kind: NumberField, Label: label, Value: value, Min: low, Max: high}
}

// Text makes a field of free text.
func Text(label string) Field { return Field{Kind: TextField, Label: label} }

// Square makes a field that is picked on the map.
func Square(label string) Field { return Field{Kind: SquareField, Label: label} }

// After sets the words that lead the value.
func (f Field) After(lead string) Field {
	f.Lead = lead
	return f
}

// Before sets the words that follow the value.
func (f Field) Before(tail string) Field {
	f.Tail = tail
	return f
}

// OrNot makes the field optional.
func (f Field) OrNot() Field {
	f.Optional = true
	return f
}

// Several lets the field take any number of its choices.
func (f Field) Several() Field {
	f.Optional, f.Many = true, true
	return f
}

// Rarely makes the field optional and folds it away.
func (f Field) Rarely() Field {
	f.Optional, f.Rare = true, true
	return f
}

// Reason makes the field for why the modifier before it applies.
func Reason() Field {
	field := Text("Reason").Rarely()
	field.Follows = true
	return field
}
