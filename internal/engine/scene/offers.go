package scene

import (
	"slices"
	"sync"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/view"
)

// The tabs that every game has.
var (
	TurnTab      = verb.Tab{ID: "turn", Label: "Turn"}
	RollTab      = verb.Tab{ID: "roll", Label: "Roll"} // what can still be done about one
	SceneTab     = verb.Tab{ID: "scene", Label: "Scene"}
	EncounterTab = verb.Tab{ID: "encounter", Label: "Encounter"}
	ShopTab      = verb.Tab{ID: "shop", Label: "Shop"}
	GMTab        = verb.Tab{ID: "gm", Label: "GM"}
)

// Offers is what a viewer can have done, to one character or to the scene.
type Offers interface {
	// Buttons returns those of the character's sheet, and Form one of them whole.
	Buttons() []view.Option
	Form(key string) (view.Option, bool)
	// Options returns those of some tabs whole.
	Options(tabs ...verb.Tab) []view.Option
}

// offers makes its drafts only when it is asked, so that they stay on the stack. They are large, and every screen needs
// several after every command.
type offers[D any] struct {
	grammar  *Grammar[D]
	board    *Board
	rules    Game
	by       game.Viewer
	subject  game.ID
	draftFor func(Request) D
}

// Offers returns those for a viewer and a subject. The function makes the game's draft for a request.
func (g *Grammar[D]) Offers(b *Board, rules Game, by game.Viewer, subject game.ID, draftFor func(Request) D) Offers {
	return &offers[D]{g, b, rules, by, subject, draftFor}
}

func (o *offers[D]) request() Request {
	return o.board.Request(o.rules, contract.Command{By: o.by}, o.subject)
}

// sheetTabs returns the tabs of the subject's sheet that the viewer has.
func (o *offers[D]) sheetTabs() []verb.Tab {
	switch {
	case o.by.GM:
		return append(slices.Clip(o.grammar.tabs), GMTab)
	case o.by.Controls(o.subject):
		return o.grammar.tabs
	}
	return nil
}

// buttonLists holds spare ones. None is nil, since a screen takes that to mean that the sheet is someone else's.
var buttonLists = sync.Pool{New: func() any { return &[]view.Option{} }}

func (o *offers[D]) Buttons() []view.Option {
	buttons := buttonLists.Get().(*[]view.Option)
	defer buttonLists.Put(buttons)
	r := o.request()
	*buttons = o.grammar.AppendButtons((*buttons)[:0], new(o.draftFor(r)), o.sheetTabs()...)
	if o.by.GM {
		*buttons = orders.AppendButtons(*buttons, &draft{Board: o.board, Request: r}, GMTab)
	}
	if o.by.Watch != nil {
		blankRefusals(*buttons)
	}
	return state.Reuse(o.by.Watch, *buttons)
}

// blankRefusals leaves the reasons to the buttons' forms. They name whose turn it is, and so would change for everyone at every turn.
func blankRefusals(buttons []view.Option) {
	for i := range buttons {
		if buttons[i].Refused != "" {
			buttons[i].Refused = "not now"
		}
	}
}

func (o *offers[D]) Form(key string) (view.Option, bool) {
	r := o.request()
	tabs := o.sheetTabs()
	if option, ok := o.grammar.Form(new(o.draftFor(r)), key, tabs...); ok {
		return option, true
	}
	return orders.Form(&draft{Board: o.board, Request: r}, key, tabs...)
}

func (o *offers[D]) Options(tabs ...verb.Tab) []view.Option {
	r := o.request()
	return append(o.grammar.Options(new(o.draftFor(r)), tabs...), orders.Options(&draft{Board: o.board, Request: r}, tabs...)...)
}
