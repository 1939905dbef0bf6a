package verb

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/view"
)

// An Offer adds an action's buttons to a menu.
type Offer[D any] = func(*D, *Menu[D])

// Button offers one button.
func Button[D any](label string, variants ...Field[D]) Offer[D] {
	return func(_ *D, m *Menu[D]) { m.Add(label, variants...) }
}

// AppendButtons adds those of some tabs to a list, without their forms.
func (list *List[D]) AppendButtons(options []view.Option, d *D, tabs ...Tab) []view.Option {
	return list.offer(options, detail{light: true}, d, tabs)
}

// Options returns the buttons of some tabs, with every form filled in.
func (list *List[D]) Options(d *D, tabs ...Tab) []view.Option {
	return list.offer(nil, detail{}, d, tabs)
}

// Form is Options for only the button with a key.
func (list *List[D]) Form(d *D, key string, tabs ...Tab) (view.Option, bool) {
	if found := list.offer(nil, detail{wanted: &key}, d, tabs); len(found) > 0 {
		return found[0], true
	}
	return view.Option{}, false
}

// Key returns the key of an action's button that fixes some values.
func Key[S ~string](id S, values ...string) string {
	key := string(id)
	for _, value := range values {
		key += ":" + value
	}
	return key
}

// detail says how much a Menu works out.
type detail struct {
	// light leaves out the forms, fixedOnly every blank, and wanted every button but the one with that key.
	light, fixedOnly bool
	wanted           *string
}

// A Menu collects buttons.
type Menu[D any] struct {
	detail
	options []view.Option
	// dropped takes the last touches to a button that was not added.
	dropped view.Option
	trials  []*D
	// given is a copy of the caller's draft, which can then stay on the caller's stack.
	given D

	// These are for the action that is adding its buttons.
	tab     Tab
	action  *Action[D]
	actor   string
	keys    []string
	started D

	// These are for the button that is being added.
	draft    *D
	variants []field[D]
	// unplaced counts the variants that have yet to meet their fields.
	unplaced int
	parts    []part[D]
	// hasForm is set if it has a blank, open if the rule cannot be asked until one is filled in, and empty if IfAny hides it.
	hasForm, open, empty bool
}

// A part is one field of a button's line: a fixed value or a blank.
type part[D any] struct {
	field[D]
	// keyword is as the action declares it, whatever a variant has.
	keyword string
	// follows is set if it comes only with the optional blank before it.
	follows bool
}

// offer adds the buttons of some tabs to a list.
func (list *List[D]) offer(options []view.Option, detail detail, d *D, tabs []Tab) []view.Option {
	m := list.menus.Get().(*Menu[D])
	defer list.menus.Put(m)
	m.detail = detail
	m.options = m.options[:0]
	m.given = *d
	actor := list.actor(&m.given)
	for _, m.tab = range tabs {
		for _, a := range list.offers[m.tab] {
			if a.Named && actor == "" || m.wanted != nil && !strings.HasPrefix(*m.wanted, a.ID) {
				continue
			}
			m.action = a
			m.actor = actor
			m.keys = m.keys[:0]
			m.started = m.given
			a.start(&m.started)
			switch {
			case a.HideAll != nil && a.HideAll(&m.started):
			case m.tab != a.Tab:
				a.Also[m.tab](&m.started, m)
			case a.When != nil && !a.When(&m.started):
			case a.Offer != nil:
				a.Offer(&m.started, m)
			default:
				m.Add(a.Label)
			}
		}
	}
	return append(options, m.options...)
}

// Add adds a button, and returns it for any last touches. Each variant takes the place of the action's field with its id.
func (m *Menu[D]) Add(label string, variants ...Field[D]) *view.Option {
	return m.add(label, variants, m.action.IfAllowed)
}

// IfAllowed is Add for a button that is not worth showing while it is refused.
func (m *Menu[D]) IfAllowed(label string, variants ...Field[D]) *view.Option {
	return m.add(label, variants, true)
}

func (m *Menu[D]) add(label string, variants Fields[D], ifAllowed bool) *view.Option {
	a := m.action
	*m.draft = m.started
	m.variants = variants.appendTo(m.variants[:0])
	for _, variant := range m.variants {
		if variant.isFixed() {
			variant.apply(m.draft)
		}
	}
	key := m.key()
	if m.wanted != nil && key != *m.wanted || a.Hide != nil && a.Hide(m.draft) {
		return &m.dropped
	}
	m.resolve()
	if m.empty {
		return &m.dropped
	}
	refusal := ask(a.Ready, m.draft)
	if refusal == nil && a.Check != nil && !m.open && (!m.light || !a.Weighty) {
		m.assume()
		refusal = a.Check(m.draft)
	}
	if refusal != nil && ifAllowed {
		return &m.dropped
	}
	m.options = append(m.options, view.Option{
		ID: a.ID, Key: key, Label: label, Tab: m.tab.ID, Group: m.tab.Label, Hint: a.Hint, Refused: game.Why(refusal), Weighty: a.Weighty, Form: m.hasForm || a.Weighty,
	})
	option := &m.options[len(m.options)-1]
	if !m.light || !option.Form {
		m.write(option)
	}
	return option
}

// key names each variant by its value if it is fixed, and otherwise by its id.
func (m *Menu[D]) key() string {
	key := m.action.ID
	for _, variant := range m.variants {
		if variant.isFixed() {
			key += ":" + variant.nameIn(m.draft)
		} else {
			key += ":" + variant.about().blank.ID
		}
	}
	if m.tab != m.action.Tab {
		key += ":" + m.tab.ID
	}
	for slices.Contains(m.keys, key) { // two things may have one name
		key += "'"
	}
	m.keys = append(m.keys, key)
	return key
}

// resolve finds the parts of the button's line.
func (m *Menu[D]) resolve() {
	m.parts = m.parts[:0]
	m.hasForm = false
	m.open = false
	m.empty = false
	m.unplaced = 0
	for _, variant := range m.variants {
		if variant.about().blank.ID != "" {
			m.unplaced++
		}
	}
	m.include(m.action.fields, false)
	if m.unplaced != 0 {
		panic("verb: each variant in a button of " + m.action.ID + " must have the id of exactly one of its fields")
	}
}

func (m *Menu[D]) include(fields []field[D], follows bool) {
	for _, declared := range fields {
		declared, f := m.choose(declared)
		if f == nil {
			continue
		}
		switch s := f.about(); {
		case f.isFixed():
		case s.ifAny && !m.offersAnything(f):
			m.empty = true
		case !s.blank.Optional:
			m.hasForm = true
			m.open = m.open || s.rows != nil || s.blank.Kind == view.ChoiceField || s.blank.Kind == view.SquareField
		case m.light && m.hasForm || !m.offersAnything(f):
			continue
		default:
			m.hasForm = true
		}
		m.parts = append(m.parts, part[D]{f, declared.about().blank.Lead, follows})
		if s := f.about(); s.rows == nil {
			m.include(declared.about().then, !f.isFixed() && s.blank.Optional)
		}
	}
}

// choose returns whichever of a field and its alternatives the button has, as declared and as the button varies it.
func (m *Menu[D]) choose(first field[D]) (declared, varied field[D]) {
	or := first.about().or
	for i := range len(or) + 1 {
		f := first
		if i > 0 {
			f = or[i-1]
		}
		if at := slices.IndexFunc(m.variants, func(v field[D]) bool { return v.about().blank.ID == f.about().blank.ID }); at >= 0 && !f.about().unlisted {
			declared, varied = f, m.variants[at]
			m.unplaced--
			if !m.shows(varied) {
				return nil, nil
			}
			return declared, varied
		}
		if varied == nil && m.shows(f) {
			declared, varied = f, f
		}
	}
	return declared, varied
}

func (m *Menu[D]) shows(f field[D]) bool {
	s := f.about()
	switch {
	case f.isFixed():
	case m.fixedOnly, s.blank.Label == "" && s.rows == nil:
		return false
	case m.light && m.hasForm && s.blank.Optional: // it would change nothing, and its test may be slow
		return false
	}
	return s.shown == nil || s.shown(m.draft)
}

func (m *Menu[D]) offersAnything(f field[D]) bool {
	switch s := f.about(); s.blank.Kind {
	case view.ChoiceField:
		if s.where == nil && s.joined == nil {
			return f.hasCandidates(m.draft)
		}
		return !m.eachChoice(m.draft, f, nil, func(*D, []field[D]) bool { return false })
	case view.NumberField:
		blank := m.blank(f)
		return blank.Min < blank.Max
	default:
		return true
	}
}

// assume gives the draft the numbers and texts that the form starts with.
func (m *Menu[D]) assume() {
	for _, p := range m.parts {
		if s := p.about(); !p.isFixed() && !s.blank.Optional && s.blank.Kind != view.ChoiceField {
			p.assume(m.draft, m.blank(p.field))
		}
	}
}

// opening is the words before any field.
func (m *Menu[D]) opening() string {
	if m.action.Named && m.actor != "" {
		return line.Quote(m.actor) + " " + m.action.Keyword
	}
	return m.action.Keyword
}
