package verb

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/view"
)

// A choice is a value for a field, and for each that is Joined to it.
type choice[D any] []field[D]

// write gives an option its words and its blanks, and judges their choices.
func (m *Menu[D]) write(option *view.Option) {
	option.Words = m.opening()
	judged := map[int][]choice[D]{}
	canJudge := m.action.Check != nil && option.Refused == ""
	// Fixed words go after the last blank that is sure to be written, unless they belong with an optional one.
	lastSure := -1
	for _, p := range m.expanded() {
		s := p.about()
		if p.isFixed() {
			at := lastSure
			if p.follows {
				at = len(option.Fields) - 1
			}
			if at < 0 {
				option.Words = words(option.Words, phrase(m.draft, p.keyword, p.field))
			} else {
				option.Fields[at].Tail = words(option.Fields[at].Tail, phrase(m.draft, p.keyword, p.field))
			}
			continue
		}
		blank := m.blank(p.field)
		blank.Lead = p.keyword
		blank.Follows = p.follows
		if slices.ContainsFunc(option.Fields, func(other view.Field) bool { return other.ID == blank.ID }) {
			blank.ID += ":" + blank.Label
		}
		if !blank.Optional {
			lastSure = len(option.Fields)
			canJudge = canJudge && blank.Kind != view.SquareField
		}
		if blank.Kind == view.ChoiceField {
			if choices := m.fill(&blank, p.field); !blank.Optional || s.judged {
				judged[len(option.Fields)] = choices
			}
		}
		option.Fields = append(option.Fields, blank)
	}
	if canJudge && !slices.ContainsFunc(m.parts, func(p part[D]) bool { return p.about().rows != nil }) {
		m.judge(option.Fields, judged)
	}
	dropDeadEnds(option)
	option.Form = len(option.Fields) > 0 || m.action.Weighty
}

// expanded returns the parts, with Rows in place of the fields that have them.
func (m *Menu[D]) expanded() (parts []part[D]) {
	for _, p := range m.parts {
		if p.about().rows == nil {
			parts = append(parts, p)
			continue
		}
		for _, row := range p.about().rows(m.draft).flat() {
			parts = append(parts, part[D]{field: row, keyword: row.about().blank.Lead})
		}
	}
	return parts
}

// phrase writes a field that is fixed.
func phrase[D any](d *D, keyword string, f field[D]) string {
	if value := f.wordsIn(d); value != "" {
		return words(keyword, value)
	}
	return ""
}

// blank starts a field's. An optional number is left out at 0, so that must be within its range.
func (m *Menu[D]) blank(f field[D]) view.Field {
	s := f.about()
	blank := s.blank
	if blank.Kind != view.NumberField {
		blank.Min, blank.Max = 0, 0
	} else if blank.Optional && blank.Value == 0 {
		blank.Min = min(blank.Min, 0)
	}
	if s.adjust != nil {
		adjusted := blank // only then need it be on the heap
		s.adjust(m.draft, &adjusted)
		blank = adjusted
	}
	blank.Value = min(max(blank.Value, blank.Min), blank.Max)
	return blank
}

// eachChoice yields every way to choose a value for a field and for each that is Joined to it, with a draft that has
// them. It reports whether it got to the end.
func (m *Menu[D]) eachChoice(d *D, first field[D], made choice[D], yield func(*D, []field[D]) bool) bool {
	f := first
	joined := first.about().joined
	if len(made) > len(joined) {
		return yield(d, made)
	}
	if len(made) > 0 {
		f = joined[len(made)-1]
	}
	trial := m.trial(len(made))
	where := f.about().where
	for candidate := range f.candidates(d) {
		*trial = *d
		candidate.apply(trial)
		if (where == nil || where(trial)) && !m.eachChoice(trial, first, append(slices.Clip(made), candidate), yield) {
			return false
		}
	}
	return true
}

// trial returns a scratch draft. All the choices that are tried at one depth reuse it.
func (m *Menu[D]) trial(depth int) *D {
	for len(m.trials) <= depth {
		m.trials = append(m.trials, new(D))
	}
	return m.trials[depth]
}

// fill gives a blank its choices, and returns them.
func (m *Menu[D]) fill(blank *view.Field, f field[D]) (choices []choice[D]) {
	s := f.about()
	m.eachChoice(m.draft, f, nil, func(d *D, made []field[D]) bool {
		shown := view.Choice{Label: f.about().labelOf(made[0].nameIn(d)), Words: made[0].wordsIn(d)}
		label := made[0].nameIn(d)
		for i, next := range made[1:] {
			if name := next.nameIn(d); name != "" {
				label = fmt.Sprintf(s.formats[i], label, name)
				shown.Label = s.labelOf(label)
				shown.Words = words(shown.Words, phrase(d, next.about().blank.Lead, next))
			}
		}
		for _, value := range made {
			value.explain(d, &shown)
		}
		blank.Choices = append(blank.Choices, shown)
		choices = append(choices, made)
		return true
	})
	if s.toggle {
		blank.Label = ""
	}
	return choices
}

func (s *syntax[D]) labelOf(name string) string {
	switch {
	case s.toggle:
		return s.blank.Label
	case s.exact:
		return name
	}
	return names.Capital(name)
}

// judge marks a choice as refused if the rule refuses it whatever is chosen in the form's other required blanks.
func (m *Menu[D]) judge(blanks []view.Field, judged map[int][]choice[D]) {
	if m.open {
		m.assume()
	}
	for at, choices := range judged {
		var others [][]choice[D]
		for other, blank := range blanks {
			if other != at && blank.Kind == view.ChoiceField && !blank.Optional {
				others = append(others, judged[other])
			}
		}
		for i := range choices {
			shown := &blanks[at].Choices[i]
			shown.Refused = cmp.Or(shown.Refused, game.Why(m.refusal(m.draft, append(slices.Clip(others), choices[i:i+1]))))
		}
	}
}

// refusal returns nil if any way to make some choices is allowed, and otherwise why the first is not.
func (m *Menu[D]) refusal(d *D, open [][]choice[D]) (first error) {
	if len(open) == 0 {
		return m.action.Check(d)
	}
	trial := m.trial(len(open))
	for _, made := range open[0] {
		*trial = *d
		for _, value := range made {
			value.apply(trial)
		}
		err := m.refusal(trial, open[1:])
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// dropDeadEnds handles blanks whose choices are all refused. An optional blank is removed. A required one makes the whole
// option refused, but is kept for a GM who overrides that.
func dropDeadEnds(option *view.Option) {
	option.Fields = slices.DeleteFunc(option.Fields, func(blank view.Field) bool {
		if blank.Kind != view.ChoiceField || slices.ContainsFunc(blank.Choices, func(c view.Choice) bool { return c.Refused == "" }) {
			return false
		}
		switch {
		case blank.Optional || option.Refused != "":
		case len(blank.Choices) > 0:
			option.Refused = blank.Choices[0].Refused
		default:
			option.Refused = "there is nothing to choose as " + blank.Label
		}
		return blank.Optional
	})
}
