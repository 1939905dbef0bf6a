package table

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// botPrefix starts the id of a bot's seat, and its name follows.
const botPrefix = "bot:"

// IsBot reports whether a seat is a program's. It sees and plays as the GM does, in one campaign.
func IsBot(seat string) bool { return strings.HasPrefix(seat, botPrefix) }

// AddBot makes a seat for a program.
func (t *Table) AddBot(ctx context.Context, name string) (Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var taken []string
	for _, player := range t.players() {
		taken = append(taken, player.Bot)
	}
	if err := stage.CheckName(name, taken); err != nil {
		return Seat{}, err
	}
	if len(t.seats) >= maxSeats {
		return Seat{}, errFull
	}
	seat := Seat{ID: botPrefix + name, Secret: rand.Text()}
	return seat, t.put(ctx, seat)
}

// Renew gives a seat a new secret. Its old link stops working, and it keeps its characters and notes.
func (t *Table) Renew(ctx context.Context, id string) (Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if id == GM || !slices.ContainsFunc(t.seats, func(s Seat) bool { return s.ID == id }) {
		return Seat{}, game.Refuse("Links", "there is no such seat; look at the list again")
	}
	seat := t.seat(id)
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

// Free ends a player's seat. Its link stops working, and its characters can be taken again.
func (t *Table) Free(ctx context.Context, id string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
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
}

func (t *Table) players() []Player {
	players := []Player{}
	for _, seat := range t.seats {
		player := Player{Seat: seat.ID, Secret: seat.Secret, Characters: []string{}}
		if IsBot(seat.ID) {
			player.Bot = strings.TrimPrefix(seat.ID, botPrefix)
		}
		for _, member := range t.cast {
			if seat.holds(member) {
				player.Characters = append(player.Characters, member.Name)
			}
		}
		if seat.ID != GM && seat.ID != Screen {
			players = append(players, player)
		}
	}
	return players
}
