package table

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table/audience"
	"github.com/referee-rpg/referee/internal/text"
)

// linesFor returns what a viewer may read of some addressed lines.
func linesFor(by game.Viewer, lines []game.Line) (seen []game.Line) {
	for _, l := range lines {
		if audience.Set(l.To).Has(by.Seat) {
			seen = append(seen, text.For(l, by))
		}
	}
	return seen
}

// witnesses returns the seats that are in a scene, given where everyone is.
func (t *Table) witnesses(id game.SceneID, where locations) audience.Set {
	seats, everyone := []string{}, id == where.party
	if everyone {
		seats = append(seats, Screen)
	}
	for _, seat := range t.seats {
		switch {
		case seat.Freed || audience.KnowsAll(seat.ID):
		case slices.Contains(t.scenesOf(seat, where), id):
			seats = append(seats, seat.ID)
		default:
			everyone = false
		}
	}
	if everyone {
		return nil
	}
	return audience.Of(seats...)
}

// address turns the characters that a rule has named as readers into the seats that now play them.
func (t *Table) address(lines []game.Line, cast []game.Member) {
	seatOf := func(who game.ID) string { return t.holder(memberWith(cast, who)).ID }
	for i := range lines {
		l := &lines[i]
		if len(l.Readers) > 0 {
			l.To = audience.Of(names.Of(l.Readers, seatOf)...)
		}
		l.AddressParts(seatOf)
	}
}
