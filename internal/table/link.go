package table

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// AddBot makes a seat for a program.
func (t *Table) AddBot(ctx context.Context, name string) (Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var taken []string
	players, _ := t.players()
	for _, player := range players {
		taken = append(taken, player.Bot)
	}
	if err := game.CheckName(name, taken); err != nil {
		return Seat{}, err
	}
	if err := t.checkRoom(); err != nil {
		return Seat{}, err
	}
	seat := t.seat(audience.BotPrefix + name) // a freed bot of that name has left its notes
	seat.Secret = rand.Text()
	seat.Freed = false
	return seat, t.put(ctx, seat)
}

var errNoSeat = game.Refuse("Links", "there is no such seat; look at the list again")

// Secret returns what opens a seat that is in use.
func (t *Table) Secret(id string) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if secret := t.seat(id).Secret; secret != "" {
		return secret, nil
	}
	return "", errNoSeat
}

// Renew gives a seat a new secret. Its old link stops working, and it keeps its characters and notes.
// A freed seat comes back, with those of its characters that nobody has taken since.
func (t *Table) Renew(ctx context.Context, id string) (Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if id == GM || !slices.ContainsFunc(t.seats, func(s Seat) bool { return s.ID == id }) {
		return Seat{}, errNoSeat
	}
	seat := t.seat(id)
	if seat.Freed {
		if err := t.checkRoom(); err != nil {
			return Seat{}, err
		}
		seat.Claims = slices.DeleteFunc(slices.Clone(seat.Claims), t.isTaken)
		seat.Freed = false
	}
	seat.Secret = rand.Text()
	return seat, t.put(ctx, seat)
}

// ScreenSecret returns the secret of the shared screen's link, which is made when it is first wanted.
func (t *Table) ScreenSecret(ctx context.Context) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	seat := t.seat(Screen)
	if seat.Secret != "" {
		return seat.Secret, nil
	}
	seat.Secret = rand.Text()
	return seat.Secret, t.put(ctx, seat)
}

// isTaken reports whether a seat that is in use has the same claim.
func (t *Table) isTaken(c Claim) bool {
	return slices.ContainsFunc(t.seats, func(s Seat) bool { return s.holds(game.Member{Key: c.ID, Since: c.Since}) })
}

// Free ends a player's seat. Its link stops working, and its characters can be taken again.
func (t *Table) Free(ctx context.Context, id string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	seat := t.seat(id)
	switch {
	case id == GM:
		return game.Refuse("Links", "the GM's seat cannot be freed; start Referee with --new-gm-link to end its link")
	case seat.Notes == "" && len(seat.Claims) == 0:
		return t.deleteSeat(ctx, id)
	}
	seat.Secret = ""
	seat.Freed = true
	seat.Ask = Ask{}
	return t.storeSeat(ctx, seat)
}

func (t *Table) deleteSeat(ctx context.Context, id string) error {
	if t.store != nil {
		if err := t.store.DeleteSeat(context.WithoutCancel(ctx), t.ID, id); err != nil {
			return &SaveError{err}
		}
	}
	t.seats = slices.DeleteFunc(t.seats, func(s Seat) bool { return s.ID == id })
	t.notify()
	return nil
}

// A Player is a seat as the GM sees it.
type Player struct {
	Seat       string   `json:"seat"`
	Secret     string   `json:"secret"`
	Characters []string `json:"characters"`
	Bot        string   `json:"bot,omitempty" doc:"Its name, if it is a bot's"`
	Presence   Presence `json:"presence" enum:"away,connected,building"`
}

// Players lists the seats that players and bots are using.
func (t *Table) Players() []Player {
	t.mu.Lock()
	defer t.mu.Unlock()
	inUse, _ := t.players()
	return inUse
}

func (t *Table) players() (inUse, freed []Player) {
	for _, seat := range t.seats {
		player := Player{Seat: seat.ID, Secret: seat.Secret, Characters: []string{}, Presence: t.presenceOf(seat.ID)}
		if audience.IsBot(seat.ID) {
			player.Bot = strings.TrimPrefix(seat.ID, audience.BotPrefix)
		}
		for _, claim := range seat.Claims {
			if member, present := t.claimed(claim); present {
				player.Characters = append(player.Characters, member.Name)
			}
		}
		switch {
		case seat.Freed:
			freed = append(freed, player)
		case seat.ID != GM && seat.ID != Screen:
			inUse = append(inUse, player)
		}
	}
	return inUse, freed
}
