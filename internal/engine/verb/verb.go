// Package verb lets an action be declared once. Its line, usage, completion, buttons and forms all come from that.
//
// D is always a draft: a game's own struct that holds the state to act on and the values of one action.
// Each field sets its value in a draft, whether it was read from a line, fixed by a button or tried as a
// choice, and the rule then judges the draft. Drafts are copied freely, so what fields set must be plain values.
package verb

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/view"
)

// An Action is one kind of line. Several may share a keyword, and a line then means the first that reads all of it.
type Action[D any] struct {
	// ID is stable, and is also the Keyword unless that is given.
	ID, Keyword string
	// Named is set if the line starts with the name of the character who does it. Any other is an order.
	Named  bool
	Fields Fields[D]

	// An action has one button in its Tab, unless Offer adds the buttons. Also adds more, in other tabs.
	Tab         Tab
	Label, Hint string
	Offer       Offer[D]
	Also        map[Tab]Offer[D]
	// When hides the buttons in its Tab while it is false, and IfAllowed while they are refused.
	When      func(*D) bool
	IfAllowed bool
	// HideAll leaves out every button before any is offered. Hide leaves out one, given the values that it fixes,
	// before anything else is worked out for it.
	HideAll, Hide func(*D) bool
	// A Weighty action has a form, to confirm it in, even if it has no blanks.
	Weighty bool

	// Start fills in a draft before any field does.
	Start func(*D)
	// Ready refuses an action whatever its blanks may hold. Every button asks it, so it must be cheap.
	Ready func(*D) error
	// Check refuses a whole draft, and changes nothing. It judges the choices of a form.
	Check func(*D) error
	// Do carries out a draft that has passed both. An action without it has a button, but no line of its own.
	Do func(*D) error

	fields []field[D]
}

// A Tab is a group of buttons.
type Tab struct{ ID, Label string }

// Answers is the tab for the answers to a kind of prompt.
func Answers(purpose string) Tab { return Tab{ID: purpose} }

// Usage says how the line goes.
func (a *Action[D]) Usage() string {
	usage := words(a.Keyword, usageOf(a.fields))
	if a.Named {
		return "NAME " + usage
	}
	return usage
}

// Run carries out a draft, or refuses it.
func (a *Action[D]) Run(d *D) error { return All(a.Ready, a.Check, a.Do)(d) }

// All joins checks, which stop at the first refusal. Any may be nil.
func All[D any](checks ...func(*D) error) func(*D) error {
	return func(d *D) error {
		for _, check := range checks {
			if err := ask(check, d); err != nil {
				return err
			}
		}
		return nil
	}
}

// Surely turns a function that cannot fail into a Do.
func Surely[D any](do func(*D)) func(*D) error {
	return func(d *D) error {
		do(d)
		return nil
	}
}

func ask[D any](check func(*D) error, d *D) error {
	if check == nil {
		return nil
	}
	return check(d)
}

func (a *Action[D]) start(d *D) {
	if a.Start != nil {
		a.Start(d)
	}
}

// A List is a game's actions, in the order of their buttons.
type List[D any] struct {
	actions []*Action[D]
	actor   func(*D) string
	// keywords is by whether their actions are Named.
	keywords map[bool][]string
	offers   map[Tab][]*Action[D]
	// menus holds spare ones. A list is made for every screen after every command, and drafts are large.
	menus sync.Pool
}

// NewList makes a list. The function names the character who acts in a draft, or returns "" if nobody can.
func NewList[D any](actor func(*D) string, actions ...Action[D]) *List[D] {
	list := &List[D]{actor: actor, keywords: map[bool][]string{}, offers: map[Tab][]*Action[D]{}}
	list.menus.New = func() any { return &Menu[D]{draft: new(D)} }
	for _, a := range actions {
		if list.find(a.ID) != nil {
			panic("verb: two actions have the id " + a.ID)
		}
		a.fields = a.Fields.flat()
		if a.Do != nil {
			a.Keyword = cmp.Or(a.Keyword, a.ID)
			list.keywords[a.Named] = appendNew(list.keywords[a.Named], a.Keyword)
		}
		list.actions = append(list.actions, &a)
		list.offers[a.Tab] = append(list.offers[a.Tab], &a)
		for tab := range a.Also {
			list.offers[tab] = append(list.offers[tab], &a)
		}
	}
	return list
}

func appendNew(list []string, word string) []string {
	if slices.Contains(list, word) {
		return list
	}
	return append(list, word)
}

func (list *List[D]) find(id string) *Action[D] {
	if i := slices.IndexFunc(list.actions, func(a *Action[D]) bool { return a.ID == id }); i >= 0 {
		return list.actions[i]
	}
	return nil
}

// Keywords lists those of the Named actions, or those of the orders.
func (list *List[D]) Keywords(named bool) []string { return list.keywords[named] }

// Usages lists every line, for help.
func (list *List[D]) Usages() (usages []string) {
	for _, a := range list.actions {
		if a.Do != nil {
			usages = append(usages, a.Usage())
		}
	}
	return usages
}

// Read reads the rest of a line into a draft, from its keyword on. It returns nil if there is no such keyword.
func (list *List[D]) Read(l *line.Line, named bool, d *D) *Action[D] {
	keywords := list.keywords[named]
	i := l.Name("action", keywords)
	if i < 0 {
		return nil
	}
	var meant []*Action[D]
	for _, a := range list.actions {
		if a.Named == named && a.Keyword == keywords[i] && a.Do != nil {
			meant = append(meant, a)
		}
	}
	return either(l, d, meant, func(a *Action[D], d *D) {
		a.start(d)
		readAll(l, d, a.fields)
		l.End()
	})
}

// Write returns the line of an action, from its keyword on, with some of its fields fixed.
func (list *List[D]) Write(d *D, id string, fixed ...Field[D]) string {
	m := Menu[D]{action: list.find(id), draft: d, detail: detail{fixedOnly: true}, variants: Fields[D](fixed).flat()}
	var option view.Option
	m.resolve()
	m.write(&option)
	return option.Words
}

// words joins those that are not empty.
func words(list ...string) string {
	return strings.Join(slices.DeleteFunc(list, func(word string) bool { return word == "" }), " ")
}
