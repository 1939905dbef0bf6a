// Package stage keeps what every game needs and no rule decides: who is present, where they stand,
// and whose turn it is.
package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
)

// A Figure is a character as the stage knows it. Each game's combatant embeds one.
type Figure struct {
	// ID is its number in this scene. Origin is its Key, unless that is the same.
	ID     game.ID `json:"id"`
	Origin game.ID `json:"origin,omitempty"`
	Alias  game.ID `json:"alias,omitempty"`
	Name   string  `json:"name"`
	Since  int     `json:"since"`
	Side   string  `json:"side"`
	// A Foe is run by the GM, and its numbers are secret.
	Foe bool `json:"foe,omitempty"`
	// Gone figures have left the scene. They keep their place, so that IDs stay put.
	Gone bool `json:"gone,omitempty"`
	// Elsewhere is set for one that is Gone because it is in another scene.
	Elsewhere bool `json:"elsewhere,omitempty"`
	// A Hidden figure is Gone to the rules and the players, and waits for the GM to bring it in.
	Hidden    bool   `json:"hidden,omitempty"`
	Encounter string `json:"encounter,omitempty"`
	// SeenBy lists those whose players are shown it while it is Hidden. It is replaced, never changed in place.
	SeenBy []game.ID `json:"seen_by,omitempty"`
	// Shown is set for a foe whose numbers the GM has revealed.
	Shown  bool             `json:"shown,omitempty"`
	At     grid.Square      `json:"at,omitzero"`
	Tactic encounter.Tactic `json:"tactic,omitempty"`
	// Brought is set if a player added it, and Unaccepted if they had a character already. The GM's acceptance clears both.
	Brought    bool `json:"brought,omitempty"`
	Unaccepted bool `json:"unaccepted,omitempty"`
	// Portrait is the id of one of the campaign's pictures.
	Portrait string `json:"portrait,omitempty"`
	// Offer is the GM's choice of whether a player may take it.
	Offer Offer `json:"offer,omitempty"`
}

// Key returns the number that a figure has in the whole campaign, whichever scene it is in.
func (f *Figure) Key() game.ID { return cmp.Or(f.Origin, f.ID) }

// Secret reports whether a figure's numbers are kept from the players.
func (f *Figure) Secret() bool { return f.Foe && !f.Shown }

// Departed reports whether a figure was removed or dismissed. No rule may change one that was; see ShareDeparted.
func (f *Figure) Departed() bool { return f.Gone && !f.Hidden }

// A Stage is the figures with their floor and their turn order.
type Stage struct {
	Figures []*Figure
	Setting
	Floor
	Queue

	direction direction
	walker    grid.Walker
}

// A Queue is the order of turns. Its zero value is the time between fights.
type Queue struct {
	Round int       `json:"round,omitempty"`
	Order []game.ID `json:"order,omitempty"`
	// Place is the position in Order of whoever has the turn.
	Place int `json:"place,omitempty"`
	// Volley is the turns that the GM has ordered ahead. It is replaced, never changed in place.
	Volley []Shot `json:"volley,omitempty"`
}

// Fighting reports whether turns and action limits hold.
func (q *Queue) Fighting() bool { return q.Round > 0 }

// Turn returns whose turn it is.
func (q *Queue) Turn() game.ID {
	if !q.Fighting() {
		return game.Nobody
	}
	return q.Order[q.Place]
}

// Advance passes the turn on, and reports whether that began a new round.
func (q *Queue) Advance() bool {
	if q.Place++; q.Place < len(q.Order) {
		return false
	}
	q.Place, q.Round = 0, q.Round+1
	return true
}

// Enqueue puts a latecomer ahead of the first whom they beat, without taking the turn from whoever has it.
func (q *Queue) Enqueue(who game.ID, beats func(game.ID) bool) {
	position := slices.IndexFunc(q.Order, beats)
	if position < 0 {
		position = len(q.Order)
	}
	q.Order = slices.Insert(q.Order, position, who)
	if position <= q.Place {
		q.Place++
	}
}

// Disband ends the fight.
func (q *Queue) Disband() { *q = Queue{Order: q.Order[:0]} }

// Figure returns a figure by its ID.
func (s *Stage) Figure(id game.ID) *Figure { return s.Figures[id-1] }

// NameOf returns a figure's name.
func (s *Stage) NameOf(id game.ID) string {
	if id == game.Nobody {
		return "the GM"
	}
	return s.Figure(id).Name
}

// Present lists the figures that have not left, in the order that they came.
func (s *Stage) Present() []*Figure {
	return s.those(func(f *Figure) bool { return !f.Gone })
}

func (s *Stage) those(are func(*Figure) bool) []*Figure {
	const usual = 16 // a long campaign has far more figures, most of them departed
	figures := make([]*Figure, 0, usual)
	for _, f := range s.Figures {
		if are(f) {
			figures = append(figures, f)
		}
	}
	return figures
}

// Names lists the names of those present.
func (s *Stage) Names() []string { return namesOf(s.Present()) }

// Known lists those present, and those hidden.
func (s *Stage) Known() []*Figure {
	return s.those(func(f *Figure) bool { return !f.Departed() })
}

// Taken lists the names that are in use.
func (s *Stage) Taken() []string { return namesOf(s.Known()) }

func namesOf(figures []*Figure) []string {
	return names.Of(figures, func(f *Figure) string { return f.Name })
}

// Lineup lists those present in turn order, then any who are not in the fight, and then the hidden that a viewer is shown.
func (s *Stage) Lineup(v game.Viewer) []*Figure {
	lineup := s.Present()
	rank := func(f *Figure) int {
		if i := slices.Index(s.Order, f.ID); i >= 0 {
			return i
		}
		return len(s.Order)
	}
	slices.SortStableFunc(lineup, func(a, b *Figure) int { return rank(a) - rank(b) })
	return append(lineup, s.glimpsed(v)...)
}

// Members lists those present or hidden, for the table. NPCs are reserved unless the GM has offered them.
func (s *Stage) Members(isNPC func(game.ID) bool) []game.Member {
	known := s.Known()
	cast := make([]game.Member, 0, len(known))
	for _, f := range known {
		cast = append(cast, game.Member{
			ID: f.ID, Key: f.Key(), Alias: f.Alias, Name: f.Name, Foe: f.Foe, NPC: isNPC(f.ID), Hidden: f.Hidden, Since: f.Since,
			Reserved: f.Offer == Reserved || f.Offer != Offered && isNPC(f.ID), Unaccepted: f.Unaccepted, Portrait: f.Portrait,
		})
	}
	return cast
}

// Report starts the state for scripts.
func (s *Stage) Report() game.Report {
	report := game.Report{Round: s.Round, Order: []string{}}
	for _, id := range s.Order {
		if f := s.Figure(id); !f.Gone {
			report.Order = append(report.Order, f.Name)
		}
	}
	if s.Mapped() {
		report.Size = new(s.Size)
	}
	if s.Fighting() {
		report.Turn = s.NameOf(s.Turn())
	}
	return report
}

// Cards draws the Lineup.
func (s *Stage) Cards(v game.Viewer, draw func(game.ID) game.Card) []game.Card {
	lineup := s.Lineup(v)
	cards := slices.Grow([]game.Card(nil), len(lineup))
	for _, f := range lineup {
		card := draw(f.ID)
		if f.Hidden && !v.GM { // its number, and what it is prepared for, would tell of others
			card.Name = Kind(f.Name)
			card.Encounter = ""
		}
		cards = append(cards, card)
	}
	return cards
}

// Card starts a figure's card.
func (s *Stage) Card(f *Figure) game.Card {
	return game.Card{ID: f.ID, Name: f.Name, Side: f.Side, Foe: f.Foe, Hidden: f.Hidden, Encounter: f.Encounter, At: s.SquareOf(f), Portrait: f.Portrait}
}
