package table

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/text"
)

// An Audience is a set of seats, in order. It always has the GM's, unless it is nil, which means everyone.
// Everyone includes those who join later.
type Audience []string

func audienceOf(seats ...string) Audience {
	return slices.Compact(slices.Sorted(slices.Values(append([]string{GM}, seats...))))
}

func (a Audience) isEveryone() bool { return a == nil }

func (a Audience) has(seat string) bool {
	return a.isEveryone() || knowsAll(seat) || slices.Contains(a, seat)
}

func (a Audience) includes(other Audience) bool {
	return a.isEveryone() || !other.isEveryone() && !slices.ContainsFunc(other, func(seat string) bool { return !a.has(seat) })
}

func (a Audience) with(other Audience) Audience {
	if a.isEveryone() || other.isEveryone() {
		return nil
	}
	return audienceOf(slices.Concat(a, other)...)
}

// knowsAll reports whether a seat is in every audience.
func knowsAll(seat string) bool { return seat == GM || IsBot(seat) }

// readers returns who may read one of an entry's lines.
func (e Entry) readers(l game.Line) Audience {
	switch {
	case l.To != nil:
		return audienceOf(l.To...)
	case !l.Secret:
		return e.Witnesses
	case e.Kind == Chat: // a player reads their own whisper
		return audienceOf(e.Seat)
	}
	return audienceOf()
}

// addressed returns an entry's lines, each with its readers as To.
func (e Entry) addressed() []game.Line {
	lines := slices.Clone(e.Lines)
	for i := range lines {
		lines[i].To = e.readers(lines[i])
	}
	return lines
}

// linesFor returns what a viewer may read of some addressed lines.
func linesFor(by game.Viewer, lines []game.Line) (seen []game.Line) {
	for _, l := range lines {
		if Audience(l.To).has(by.Seat) {
			seen = append(seen, text.For(l, by))
		}
	}
	return seen
}

// witnesses returns the seats that are in a scene, given where everyone is.
func (t *Table) witnesses(id game.SceneID, where whereabouts) Audience {
	seats, everyone := []string{}, id == where.party
	if everyone {
		seats = append(seats, Screen)
	}
	for _, seat := range t.seats {
		switch {
		case seat.Freed || knowsAll(seat.ID):
		case slices.Contains(t.scenesOf(seat, where), id):
			seats = append(seats, seat.ID)
		default:
			everyone = false
		}
	}
	if everyone {
		return nil
	}
	return audienceOf(seats...)
}

// address turns the characters that a rule has named as readers into the seats that now play them.
func (t *Table) address(lines []game.Line, cast []game.Member) {
	seatOf := func(who game.ID) string { return t.holder(memberWith(cast, who)).ID }
	for i := range lines {
		l := &lines[i]
		if len(l.Readers) > 0 {
			l.To = audienceOf(names.Of(l.Readers, seatOf)...)
		}
		l.AddressParts(seatOf)
	}
}
