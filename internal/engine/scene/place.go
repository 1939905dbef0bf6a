package scene

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/verb"
)

func (b *Board) checkMapped() error {
	if !b.Mapped() {
		return game.Refuse(Moving, "there is no map; lay one with \"map 20 20\"")
	}
	return nil
}

// CheckFree refuses a square that nothing more can be put on.
func (b *Board) CheckFree(at grid.Square, filled []grid.Square) error {
	if slices.Contains(filled, at) {
		return game.Refuse(Moving, "cover fills %s; choose a free square", at)
	}
	return cmp.Or(b.checkMapped(), b.checkSquare(at))
}

var (
	subjectField = Subject[draft]()
	squareField  = verb.Square("Where", func(d *draft, at grid.Square) { d.squares = []grid.Square{at} })
)

var placeOrder = order{
	ID: "place", Label: "Place", Tab: GMTab, When: (*draft).Mapped,
	Fields: fields{subjectField, squareField},
	Check:  func(d *draft) error { return d.CheckFree(d.squares[0], d.Game.Filled()) },
	Do:     (*draft).place,
}

func (d *draft) place() error {
	at := d.squares[0]
	d.subject().At = at
	d.Log.Say(game.Ruling, "%s is placed on %s.", d.NameOf(d.Subject), at.String())
	return nil
}

var rangeOrder = order{
	ID: "range", Label: "Set a range", Tab: GMTab, When: func(d *draft) bool { return !d.Mapped() },
	Fields: fields{subjectField, Other("other", "To whom", setOther), metres("Metres", 0, func(d *draft, n int) { d.metres = n }).From(usualMetres)},
	Check:  (*draft).canStateRange,
	Do:     (*draft).stateRange,
}

const usualMetres = 10

func (d *draft) canStateRange() error {
	switch {
	case d.Mapped():
		return game.Refuse(Moving, "the map decides distances; use \"place NAME X,Y\", or \"map none\" first")
	case d.Subject == d.other:
		return game.Refuse(Moving, "a range is between two characters; name another")
	}
	return nil
}

func (d *draft) stateRange() error {
	d.setRange(d.subject(), d.Token(d.other), d.metres)
	d.Log.Say(game.Ruling, "%s is %d m from %s.", d.NameOf(d.Subject), d.metres, d.NameOf(d.other))
	return nil
}
