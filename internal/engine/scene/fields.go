package scene

import (
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/view"
)

// These fields serve the board's orders and every game's actions.

// Character is the name of someone present or, in an order, hidden.
func Character[D any, P drafter[D]](id, label string, set func(*D, game.ID)) *verb.Value[D, game.ID] {
	present := func(d *D) []game.ID { return idsOf(P(d).request().board.Present()) }
	return tokenField[D, P](id, label, set, present).Reading(func(l *line.Line, d *D) game.ID { return P(d).request().readName(l) })
}

func tokenField[D any, P drafter[D]](id, label string, set func(*D, game.ID), list func(*D) []game.ID) *verb.Value[D, game.ID] {
	return verb.Pick(id, label, set, list, func(d *D, who game.ID) string {
		if who == game.Nobody {
			return ""
		}
		return P(d).request().board.NameOf(who)
	})
}

func idsOf(tokens []*Token) []game.ID {
	return names.Of(tokens, func(t *Token) game.ID { return t.ID })
}

func (r *Request) readName(l *line.Line) game.ID {
	tokens := r.board.Present()
	if r.isOrder && r.By.GM {
		tokens = slices.DeleteFunc(r.board.Known(), (*Token).Virtual)
	}
	i := l.Name("character", namesOf(tokens))
	if i < 0 {
		return game.Nobody
	}
	r.secret = r.secret || tokens[i].Hidden
	return tokens[i].ID
}

// Subject is whom an order is about. A button takes that from its sheet.
func Subject[D any, P drafter[D]]() *verb.Value[D, game.ID] {
	return Character[D, P]("name", "", func(d *D, who game.ID) { P(d).request().Subject = who }).
		Given(func(d *D) game.ID { return P(d).request().Subject })
}

// SubjectOrParty is Subject, or the word for all the players' characters, which leaves the subject as Nobody.
func SubjectOrParty[D any, P drafter[D]]() verb.Field[D] {
	return verb.Word[D]("party").If(func(d *D) bool { return P(d).request().Subject == game.Nobody }).Or(Subject[D, P]())
}

// Other is a Character whose form offers everyone but the subject, and says how far off they are.
func Other[D any, P drafter[D]](id, label string, set func(*D, game.ID)) *verb.Value[D, game.ID] {
	return Character[D, P](id, label, set).
		Among(func(d *D) []game.ID { return P(d).request().Others() }).
		Hint(func(d *D, who game.ID) string { return P(d).request().HowFar(who) })
}

// Landmark is the Other whom a move goes toward or away from. Its form leaves out those who ride with the subject.
func Landmark[D any, P drafter[D]](id, label string, set func(*D, game.ID)) *verb.Value[D, game.ID] {
	return Other[D, P](id, label, set).Among(func(d *D) []game.ID { return P(d).request().othersOutsideTheVehicle() })
}

func (r *Request) othersOutsideTheVehicle() []game.ID {
	vehicle := r.board.Token(r.Subject).Aboard
	return slices.DeleteFunc(r.Others(), func(id game.ID) bool { return vehicle != 0 && r.board.Token(id).Aboard == vehicle })
}

// Others lists everyone but the subject, opponents first and then the nearest.
func (r *Request) Others() []game.ID { return idsOf(r.board.others(r.board.Token(r.Subject))) }

func (b *Board) others(t *Token) []*Token {
	others := slices.DeleteFunc(b.Present(), func(other *Token) bool { return other == t })
	rank := func(other *Token) int {
		if !t.Opposes(other) {
			return maxMetres + b.Distance(t, other)
		}
		return b.Distance(t, other)
	}
	slices.SortStableFunc(others, func(x, y *Token) int { return rank(x) - rank(y) })
	return others
}

// Anyone lists the subject and then the Others, allies first.
func (r *Request) Anyone() []game.ID {
	allies := []game.ID{r.Subject}
	var opponents []game.ID
	for _, id := range r.Others() {
		if r.board.Token(id).Side == r.board.Token(r.Subject).Side {
			allies = append(allies, id)
		} else {
			opponents = append(opponents, id)
		}
	}
	return append(allies, opponents...)
}

// HowFar words someone's distance from the subject.
func (r *Request) HowFar(who game.ID) string {
	if who == r.Subject {
		return "self"
	}
	return r.board.apart(r.board.Token(r.Subject), r.board.Token(who))
}

func (b *Board) apart(one, other *Token) string { return strconv.Itoa(b.Distance(one, other)) + " m" }

// Distances lists how far the others are, when there is no map to show it and they are not all at hand.
func (b *Board) Distances(t *Token) (entries []view.Entry) {
	if b.Mapped() || b.Apart == 0 && len(b.Ranges) == 0 {
		return nil
	}
	for _, other := range b.others(t) {
		entries = append(entries, view.Entry{Label: other.Name, Value: b.apart(t, other)})
	}
	return entries
}

const maxMetres = grid.MaxSide * grid.Metres

func metres[D any](label string, least int, set func(*D, int)) *verb.Value[D, int] {
	return verb.Number("metres", label, least, maxMetres, set).Then(verb.Filler[D]("m").Unlisted())
}

// Destination is where someone is going: a square or, without a map, toward or away from another.
func Destination[D any, P drafter[D]](course func(*D) *Course) verb.Field[D] {
	const toward, away = "toward", "away from"
	way := verb.OneOf("way", "Which way", func(d *D, way string) { course(d).Away = way == away }, toward, away).
		Called("square or direction").Shown(toward+" NAME [N]|"+away).
		Spelt(func(_ *D, way string) []string { return map[string][]string{toward: {"towards"}}[way] }).
		Joined("%s %s", Landmark[D, P]("name", "", func(d *D, who game.ID) { course(d).Other = who })).
		Then(metres("Metres (0 for as far as possible)", 1, func(d *D, n int) { course(d).Metres = n }).Optional())
	return verb.Square("Where to", func(d *D, at grid.Square) { course(d).To = P(d).request().reachedOnTheWayTo(at) }).
		If(func(d *D) bool { return P(d).request().board.Mapped() }).Or(way)
}

func (r *Request) reachedOnTheWayTo(to grid.Square) grid.Square {
	return r.board.stopOnTheWay(r.board.Token(r.Subject), to, r.Game.Filled())
}
