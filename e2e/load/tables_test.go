//go:build unix

package load_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/store"
)

// A load is some tables, each of which waits for all of its screens after every action.
type load struct {
	tables int
	// pace is the time between a table's actions. With none, they go flat out.
	pace time.Duration
}

func BenchmarkPaced(b *testing.B)   { load{tables: 200, pace: time.Second}.compare(b) }
func BenchmarkFlatOut(b *testing.B) { load{tables: 20}.compare(b) }

func (l load) compare(b *testing.B) {
	for _, system := range games.All {
		b.Run(system.Name(), func(b *testing.B) { l.run(b, referee(b, system, l.tables, b.N/l.tables+1)) })
	}
	b.Run("baseline", func(b *testing.B) { l.run(b, relay(b, l.tables)) })
}

// A venue is a server, with the way into each of its tables and what is to be played at them.
type venue struct {
	handler http.Handler
	rooms   []room
	move    func(i int) move
}

type room struct {
	id    string
	seats []seat
}

func openStore(tb testing.TB) *store.Store {
	db := must(store.Open(tb.Context(), tb.TempDir()))
	tb.Cleanup(func() { _ = db.Close() })
	return db
}

func referee(tb testing.TB, system contract.System, tables, length int) venue {
	campaigns, moves := must(campaign.OpenAll(tb.Context(), openStore(tb), games.All)), newWalkingBot(tb, system).fight(length)
	v := venue{move: func(i int) move { return moves[i] }}
	for i := range tables {
		t, _, err := campaigns.Create(tb.Context(), system, strconv.Itoa(i), "", demo(system))
		if err != nil {
			tb.Fatal(err)
		}
		v.rooms = append(v.rooms, room{t.ID, sit(tb, t, evening(system))})
	}
	v.handler = server.New(server.Config{Campaigns: campaigns, GMSecret: gmSecret})
	return v
}

// run plays b.N actions in all.
func (l load) run(b *testing.B, v venue) {
	tuneRuntime(b)
	web := httptest.NewServer(v.handler)
	defer web.Close()
	ctx, cancel := context.WithTimeout(b.Context(), 10*time.Minute)
	defer cancel()
	var parties []*party
	for _, r := range v.rooms {
		parties = append(parties, join(ctx, b, web.URL+"/api/v1/campaigns/"+r.id, r.seats))
	}
	var playing sync.WaitGroup
	waits := make([]time.Duration, b.N)
	openings := make([]time.Duration, b.N)
	b.ReportAllocs()
	b.ResetTimer()
	start, cpu := time.Now(), cpuTime()
	for at, p := range parties {
		playing.Go(func() {
			for i := at; i < b.N && !b.Failed(); i += l.tables {
				m := v.move(i / l.tables)
				due := start.Add(l.pace * time.Duration(i) / time.Duration(l.tables))
				openings[i] = l.timed(b, due, func() error { return p.open(ctx, m) })
				waits[i] = l.timed(b, due.Add(l.pace/2), func() error { return p.play(ctx, strconv.Itoa(i), m) })
			}
		})
	}
	playing.Wait()
	b.StopTimer()

	var pushed, fetched float64
	for _, p := range parties {
		pushed += float64(p.pushed.Load())
		fetched += float64(p.fetched.Load())
	}
	slices.Sort(waits)
	slices.Sort(openings)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "actions/s")
	b.ReportMetric(waits[b.N/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(waits[b.N*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(openings[b.N*99/100].Seconds()*1e3, "form-p99-ms")
	b.ReportMetric(float64((cpuTime()-cpu).Microseconds())/float64(b.N), "cpu-µs/op")
	b.ReportMetric(pushed/float64(b.N), "pushed-B/op")
	b.ReportMetric(fetched/float64(b.N), "fetched-B/op")
	b.ReportMetric(peakMemory()/1e6, "peak-MB")
}

// tuneRuntime does as "referee serve" does. The testing package sets the number of threads afresh for each benchmark.
func tuneRuntime(b *testing.B) {
	threads := runtime.GOMAXPROCS(0)
	b.Cleanup(func() { runtime.GOMAXPROCS(threads) })
	server.TuneRuntime()
}

// timed does something when it is due. If it is held up by what came before, that counts as part of its time.
func (l load) timed(tb testing.TB, due time.Time, do func() error) time.Duration {
	if l.pace == 0 {
		due = time.Now()
	}
	time.Sleep(time.Until(due))
	if err := do(); err != nil {
		tb.Error(err)
	}
	return time.Since(due)
}

func usage() (u syscall.Rusage) {
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &u) // fails only for a wrong first argument
	return u
}

func cpuTime() time.Duration {
	u := usage()
	return time.Duration(u.Utime.Nano() + u.Stime.Nano())
}

// peakMemory is the most that the process has had resident, in bytes.
func peakMemory() float64 {
	if runtime.GOOS == "darwin" {
		return float64(usage().Maxrss)
	}
	return float64(usage().Maxrss) * 1024
}
