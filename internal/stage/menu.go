package stage

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
)

// A Menu collects options, group by group.
type Menu struct {
	// Name is the character's whose acts they are, as a line writes it.
	Name  string
	Group string
	List  []game.Option
}

// Fill adds a group with a function.
func (m *Menu) Fill(group string, fill func()) {
	m.Group = group
	fill()
}

// Order offers a line that starts with a command.
func (m *Menu) Order(label, words string, refusal error, fields ...game.Field) {
	option := game.Offer(m.Group, label, words, fields...).Unless(refusal)
	for slices.ContainsFunc(m.List, func(other game.Option) bool { return other.Key == option.Key }) {
		option.Key += "'" // a weapon may be named like an action
	}
	m.List = append(m.List, option)
}

// Act offers a line that starts with the character's name.
func (m *Menu) Act(label, words string, refusal error, fields ...game.Field) {
	m.Order(label, m.Name+" "+words, refusal, fields...)
}

// Hint explains the option that was offered last.
func (m *Menu) Hint(hint string) { m.List[len(m.List)-1].Hint = hint }

// Confirm makes the option that was offered last ask first, with some words on what it does.
func (m *Menu) Confirm(hint string) {
	m.Hint(hint)
	m.List[len(m.List)-1].Weighty = true
}

// Each offers an act that starts with a choice, if there is anything to choose.
func (m *Menu) Each(label, words, what string, choices []game.Choice, more ...game.Field) {
	if len(choices) > 0 {
		m.Act(label, words, nil, append([]game.Field{game.Choose(what, choices...)}, more...)...)
	}
}

// OnlyOrders drops the options that are a character's own acts, for one who cannot act.
func (m *Menu) OnlyOrders() {
	m.List = slices.DeleteFunc(m.List, func(o game.Option) bool { return strings.HasPrefix(o.Words, m.Name) })
}

// RefuseAll refuses every option so far, if there is an error.
func (m *Menu) RefuseAll(err error) {
	for i := range m.List {
		m.List[i] = m.List[i].Unless(err)
	}
}

// Corrections adds what the GM can do to a figure in any game.
func (s *Stage) Corrections(m *Menu, f *Figure, troubles, possessions []string, busy error) {
	s.concealment(m, f, busy)
	m.Order("Set its tactic", "tactic "+m.Name, nil, game.Choose("In the simulator", game.Words(f.Tactic.Choices()...)...))
	if len(troubles) > 0 {
		m.Order("Clear a condition", "clear "+m.Name, nil, game.Choose("What", game.Names(troubles...)...))
	}
	others := game.Choose("To whom", s.Others(f, nil)...)
	if len(possessions) > 0 {
		m.Order("Move gear", "transfer", busy, game.Choose("What", game.Names(possessions...)...).Before("from "+m.Name+" to"), others)
	}
	if s.Mapped() {
		m.Order("Place", "place "+m.Name, nil, game.Square("Where"))
	} else {
		m.Order("Set a range", "range "+m.Name, nil, others, game.Number("Metres", 10, 0, maxMetres))
	}
	if !f.Hidden {
		m.Order("Remove from the scene", "remove "+m.Name, busy)
	}
}
