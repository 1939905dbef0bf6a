//go:build unix

package load_test

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

const bout = 200

// A past is how long a campaign's log is, and how many foes have come and gone in it.
type past struct {
	name          string
	entries, foes int
}

func BenchmarkLong(b *testing.B) {
	for _, system := range games.All {
		for _, p := range []past{{"new", bout, 0}, {"long", 100_000, 0}, {"crowded", 100_000, 500}} {
			b.Run(system.Name()+"/"+p.name, func(b *testing.B) { p.measure(b, system) })
		}
	}
}

// write stores a campaign whose log is one bout over and over, and returns an attack that could come next.
func (p past) write(b *testing.B, db table.Store, system contract.System) (attack string) {
	memory := &tabletest.Store{}
	bot := newBot(b, memory, system)
	cards := bot.table.View(table.GM).Scene.Cards
	for i := 0; i < p.foes; {
		for _, card := range cards {
			if card.Foe && i < p.foes {
				bot.extra(card.Name)
				i++
			}
		}
	}
	start := len(memory.Log)
	for n := len(bot.moves) + bout; !strings.Contains(attack, " attack "); n++ {
		attack = bot.fight(n)[n-1].line
	}
	log := memory.Log[:len(memory.Log)-1]
	for fought := log[start:]; len(log) < p.entries; {
		log = append(log, fought...)
	}
	for i := range log {
		log[i].Seq, log[i].Request = i+1, strconv.Itoa(i)
	}
	if err := db.Create(b.Context(), bot.table.Campaign, log); err != nil {
		b.Fatal(err)
	}
	return attack
}

// extra has a copy of a foe come and go.
func (b *bot) extra(foe string) {
	copied := b.try(game.Nobody, "copy "+line.Quote(foe)+" hidden")
	if cards := b.table.View(table.GM).Scene.Cards; !copied || !b.try(game.Nobody, "dismiss "+line.Quote(cards[len(cards)-1].Name)) {
		b.tb.Fatalf("a copy of %s cannot come and go", foe)
	}
}

func (p past) measure(b *testing.B, system contract.System) {
	db := openStore(b)
	attack := p.write(b, db, system)
	open := func() *table.Table { return must(campaign.Resume(b.Context(), db, games.All, "bots")) }
	open() // the first time makes the index, as play would have
	before := heapInUse()
	t := open()
	held, sent := heapInUse()-before, 0
	play := func(text string) {
		sent++
		must(t.Play(b.Context(), table.Request{ID: fmt.Sprint("again ", sent), Seat: table.GM, Line: text}))
	}

	b.Run("open", func(b *testing.B) {
		repeat(b, func() { open().View(table.GM) }, func() {})
		b.ReportMetric(held/1e6, "held-MB")
	})
	b.Run("act", func(b *testing.B) { repeat(b, func() { play(attack) }, func() { play("undo") }) })
	depth := 0
	b.Run("undo", func(b *testing.B) { // each goes a step further back, as far as the new campaign can
		repeat(b, func() { play("undo") }, func() {
			if depth++; depth == bout/2 {
				for ; depth > 0; depth-- {
					play("redo")
				}
			}
		})
	})
}

// repeat measures the first function, and calls the second after each time.
func repeat(b *testing.B, measured, after func()) {
	var cpu time.Duration
	for b.Loop() {
		start := cpuTime()
		measured()
		cpu += cpuTime() - start
		b.StopTimer()
		after()
		b.StartTimer()
	}
	b.ReportMetric(float64(cpu.Microseconds())/float64(b.N), "cpu-µs/op")
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func TestATableLetsGoOfItsEarlierStates(t *testing.T) {
	const moves, mostAMove = 200, 5000
	for _, system := range games.All {
		b := newBot(t, openStore(t), system)
		b.fight(20)
		before := heapInUse()
		b.fight(20 + moves)
		if grown := heapInUse() - before; grown > moves*mostAMove {
			t.Errorf("%s: %d moves hold %.0f bytes", system.Name(), len(b.moves), grown)
		}
		runtime.KeepAlive(b)
	}
}
