//go:build unix

package load_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
)

// step has whoever's turn it is move as far as they freely can, if they can move.
func (b *bot) step(n int) {
	turn := b.table.View(table.GM).Scene.Turn
	sheet := must(b.table.Sheet(table.GM, turn))
	if sheet.Outlook != nil && len(sheet.Outlook.Near) > 0 {
		b.try(turn, fmt.Sprint(line.Quote(sheet.Card.Name), " move ", sheet.Outlook.Near[n*7%len(sheet.Outlook.Near)]))
	}
}

func TestAPhoneIsSentAtMost2kBForAnActionThatItsCharacterHasNoPartIn(t *testing.T) {
	for _, system := range games.All {
		b := newBot(t, nil, system)
		if b.table.View(table.GM).Scene.Map == nil {
			b.try(game.Nobody, "map 20 20")
		}
		feeds := b.feeds()
		largest, steps := 0, 0
		for n := range 300 {
			before := b.table.View(table.GM).Scene.Turn
			made := len(b.moves)
			if n%4 == 3 {
				b.step(n)
				steps += len(b.moves) - made
			}
			m := b.fight(made + 1)[made]
			for i, s := range b.seats {
				push := must(feeds[i].Next())
				if n == 0 || s.plays == game.Nobody || s.plays == before || s.plays == m.turn || i == m.client {
					continue
				}
				if name := must(b.table.Sheet(s.id, s.plays)).Card.Name; strings.Contains(m.line, name) {
					continue
				}
				largest = max(largest, len(push))
				if len(push) > 2000 {
					t.Errorf("%s sent a bystander %d bytes: %s", m.line, len(push), push)
				}
			}
		}
		t.Logf("%s: the largest was %d bytes, over %d moves on the map", system.Name(), largest, steps)
		if largest == 0 || steps == 0 {
			t.Errorf("%s: the fight tried nothing", system.Name())
		}
	}
}
