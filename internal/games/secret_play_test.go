package games_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
)

// A player's undo and redo reach past the GM's secret actions, so they take steps out of order.
func TestRandomPlayWithSecretsStaysSoundWhenAPlayerUndoes(t *testing.T) {
	for _, system := range games.All {
		for seed := range uint64(seeds()) {
			t.Run(fmt.Sprint(system.Name(), seed), func(t *testing.T) {
				m := newMonkey(t, system, seed)
				player := m.seatForAll()
				start, travelled := m.snapshot(), 0
				for step := range 150 {
					r, _ := m.next()
					switch m.IntN(6) {
					case 0:
						r = table.Request{Seat: pick(m, []string{player, player, table.GM}), Line: pick(m, []string{"undo", "undo", "redo"})}
					case 1, 2:
						r.Line = "secretly " + r.Line
					default:
						r.Seat, r.Line = player, strings.TrimPrefix(r.Line, "override ")
					}
					view := m.View(r.Seat)
					offered := r.Line == "undo" && view.Undo != nil || r.Line == "redo" && view.Redo != nil
					_, err := m.Table.Table.Play(t.Context(), r)
					if offered && err != nil {
						t.Fatalf("%s was offered, but gave: %v", r.Line, err)
					}
					if offered {
						travelled++
					}
					if m.snapshot(); offered || step%25 == 0 {
						m.Reopen()
						m.Seed(seed)
					}
				}
				if m.travel("undo"); m.snapshot() != start || travelled == 0 {
					t.Errorf("after %d steps back and forth, undoing everything did not restore the start", travelled)
				}
			})
		}
	}
}

// seatForAll gives one player every character that is not a foe.
func (m *monkey) seatForAll() string {
	seat, err := m.Join(m.t.Context(), game.Nobody)
	for _, who := range m.View(seat.ID).Free {
		err = errors.Join(err, m.Take(m.t.Context(), seat.ID, who))
	}
	if err != nil {
		m.t.Fatal(err)
	}
	return seat.ID
}
