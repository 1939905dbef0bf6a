package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
)

// Granting a player's undo takes the GM's later secret actions along.
func TestRandomPlayWithSecretsStaysSoundWhenAPlayerUndoes(t *testing.T) {
	for _, system := range games.All {
		granted := 0
		for seed := range uint64(seeds()) {
			t.Run(fmt.Sprint(system.Name(), seed), func(t *testing.T) {
				m := newMonkey(t, system, seed)
				player := m.seatForAll()
				start := m.snapshot()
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
					if offered && m.answerRequest() {
						granted++
					}
					if m.snapshot(); offered || step%25 == 0 {
						m.Reopen()
						m.Seed(seed)
					}
				}
				if m.travel("undo"); m.snapshot() != start {
					t.Error("undoing everything did not restore the start")
				}
			})
		}
		if granted == 0 {
			t.Errorf("no request was granted in %s", system.Name())
		}
	}
}

// answerRequest grants a waiting request, or declines one that cannot be granted, and reports whether it granted one.
func (m *monkey) answerRequest() bool {
	for _, prompt := range m.View(table.GM).Prompts {
		if !strings.HasPrefix(prompt.ID, "ask ") {
			continue
		}
		possible := prompt.Answers[0].Refused == ""
		answer := map[bool]string{true: "grant", false: "decline"}[possible]
		surely(m.Table.Table.Play(m.t.Context(), table.Request{Seat: table.GM, Line: answer, Prompt: prompt.ID}))
		return possible
	}
	return false
}

// seatForAll gives one player every character that is free.
func (m *monkey) seatForAll() string {
	seat := surely(m.Join(m.t.Context(), game.Nobody))
	for _, who := range m.View(seat.ID).Free {
		succeed(m.t, m.Take(m.t.Context(), seat.ID, who))
		m.answerRequest()
	}
	return seat.ID
}
