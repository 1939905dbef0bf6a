package table

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/game"
)

// GM is the id of the GM's seat. It has no secret of its own: the GM's link opens every table.
const GM = "gm"

// Screen is the id of the seat of a shared screen, which sees what is public and does nothing.
const Screen = "screen"

const (
	maxSeats = 50
	maxNotes = 50_000
)

var errFull = game.Refuse(game.Seats, "the table has %d seats, which is the limit; ask the GM to free one", maxSeats)

// A Seat is one person's place at a table. Seats are outside the log, so undo never unseats anyone.
type Seat struct {
	ID       string
	Secret   string
	Claims   []Claim
	RealDice bool
	// Notes are shown to its holder alone.
	Notes string
	// A Freed seat has no link and holds nobody. It stays for its notes, and so that the GM can hand it back.
	Freed bool
	// Ask is what its holder is waiting for the GM to allow, if anything.
	Ask Ask
	// GrantsUndo is set on the GM's seat when players need not wait for their undo to be allowed.
	GrantsUndo bool
}

// A Claim is a character that a seat holds.
type Claim struct {
	ID    game.ID `json:"id"`
	Since int     `json:"since"`
}

func (s Seat) holds(m game.Member) bool { return slices.Contains(s.Claims, Claim{m.ID, m.Since}) }

// SameSecret compares in constant time. An empty secret opens nothing.
func SameSecret(kept, given string) bool {
	return kept != "" && subtle.ConstantTimeCompare([]byte(kept), []byte(given)) == 1
}

// SeatWith returns the id of the seat that a secret opens.
func (t *Table) SeatWith(secret string) (string, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, seat := range t.seats {
		if SameSecret(seat.Secret, secret) {
			return seat.ID, true
		}
	}
	return "", false
}

func (t *Table) seat(id string) Seat {
	if i := slices.IndexFunc(t.seats, func(s Seat) bool { return s.ID == id }); i >= 0 {
		return t.seats[i]
	}
	return Seat{ID: id}
}

func (t *Table) viewer(id string) game.Viewer {
	v, seat := game.Viewer{GM: knowsAll(id), Characters: []game.ID{}}, t.seat(id)
	for _, member := range t.cast {
		if seat.holds(member) {
			v.Characters = append(v.Characters, member.ID)
		}
	}
	return v
}

// holder returns the seat that plays a character: a player's, or else the GM's.
func (t *Table) holder(who game.ID) Seat {
	if member, err := t.member(omniscient, who); err == nil {
		if i := slices.IndexFunc(t.seats, func(s Seat) bool { return s.holds(member) }); i >= 0 {
			return t.seats[i]
		}
	}
	return t.seat(GM)
}

func (t *Table) rollsByHand(who game.ID) bool { return t.holder(who).RealDice }

func (t *Table) put(ctx context.Context, seat Seat) error {
	if seat.Secret == "" && seat.ID != GM {
		return game.Refuse(game.Seats, "this seat has been freed; ask the GM for the join link")
	}
	if t.store != nil {
		if err := t.store.PutSeat(context.WithoutCancel(ctx), t.ID, seat); err != nil {
			return &SaveError{err}
		}
	}
	if i := slices.IndexFunc(t.seats, func(s Seat) bool { return s.ID == seat.ID }); i >= 0 {
		t.seats[i] = seat
	} else {
		t.seats = append(t.seats, seat)
	}
	t.notify()
	return nil
}

// Join makes a seat for a new player, holding a character unless they mean to bring or build one.
func (t *Table) Join(ctx context.Context, who game.ID) (Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	seat := Seat{ID: newID(), Secret: rand.Text()}
	switch {
	case len(t.seats) >= maxSeats:
		return Seat{}, errFull
	case who == game.Nobody:
		return seat, t.put(ctx, seat)
	}
	return seat, t.take(ctx, seat, who)
}

// Take gives a seat one more character that nobody plays.
func (t *Table) Take(ctx context.Context, seat string, who game.ID) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.take(ctx, t.seat(seat), who)
}

func (t *Table) take(ctx context.Context, seat Seat, who game.ID) error {
	member, err := t.member(t.viewer(seat.ID), who)
	switch {
	case err != nil:
		return err
	case seat.holds(member) || knowsAll(seat.ID):
		return nil
	case !t.isFree(member):
		return game.Refuse(game.Seats, "%s is not free; choose another character, or ask the GM for your seat's link", member.Name)
	}
	seat.Claims = append(slices.Clone(seat.Claims), Claim{member.ID, member.Since})
	return t.put(ctx, seat)
}

func (t *Table) isFree(m game.Member) bool { return !m.Foe && t.holder(m.ID).ID == GM }

// UseRealDice sets whether a seat is asked for its faces.
func (t *Table) UseRealDice(ctx context.Context, id string, realDice bool) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	seat := t.seat(id)
	seat.RealDice = realDice
	return t.put(ctx, seat)
}

// KeepNotes replaces a seat's private notes.
func (t *Table) KeepNotes(ctx context.Context, id, notes string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if utf8.RuneCountInString(notes) > maxNotes {
		return game.Refuse("Notes", "notes hold at most %d characters; move some elsewhere", maxNotes)
	}
	seat := t.seat(id)
	seat.Notes = notes
	return t.put(ctx, seat)
}

// Notes returns a seat's.
func (t *Table) Notes(id string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seat(id).Notes
}
