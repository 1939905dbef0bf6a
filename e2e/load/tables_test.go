//go:build unix

package load_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

// A load is some tables, each of which waits for all of its screens after every action.
type load struct {
	tables int
	// pace is the time between a table's actions. With none, they go flat out.
	pace time.Duration
	// sheets has the GM and each player fetch a character after every push, as a browser does.
	sheets bool
}

func BenchmarkPaced(b *testing.B)      { load{tables: 200, pace: time.Second}.compare(b) }
func BenchmarkWithSheets(b *testing.B) { load{tables: 200, pace: time.Second, sheets: true}.each(b) }
func BenchmarkFlatOut(b *testing.B)    { load{tables: 20}.compare(b) }

func (l load) compare(b *testing.B) {
	l.each(b)
	b.Run("baseline", func(b *testing.B) { l.run(b, relay(b, l.tables)) })
}

func (l load) each(b *testing.B) {
	for _, system := range games.All {
		b.Run(system.Name(), func(b *testing.B) { l.run(b, referee(b, system, l.tables, b.N/l.tables+1)) })
	}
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

func referee(tb testing.TB, system game.System, tables, length int) venue {
	hall, moves := must(table.OpenHall(tb.Context(), openStore(tb), games.All)), newBot(tb, nil, system).fight(length)
	v := venue{move: func(i int) move { return moves[i] }}
	for i := range tables {
		t, _, err := hall.Create(tb.Context(), system, strconv.Itoa(i), "", demo(system))
		if err != nil {
			tb.Fatal(err)
		}
		v.rooms = append(v.rooms, room{t.ID, sit(tb, t)})
	}
	v.handler = server.New(server.Config{Hall: hall, GMSecret: gmSecret})
	return v
}

// run plays b.N actions in all.
func (l load) run(b *testing.B, v venue) {
	web := httptest.NewServer(v.handler)
	defer web.Close()
	ctx, cancel := context.WithTimeout(b.Context(), 10*time.Minute)
	defer cancel()
	var parties []*party
	for _, r := range v.rooms {
		parties = append(parties, join(ctx, b, web.URL+"/api/v1/campaigns/"+r.id, r.seats, l.sheets))
	}
	var playing sync.WaitGroup
	waits := make([]time.Duration, b.N)
	b.ReportAllocs()
	b.ResetTimer()
	start, cpu := time.Now(), cpuTime()
	for at, p := range parties {
		playing.Go(func() {
			for i := at; i < b.N && !b.Failed(); i += l.tables {
				// An action that is held up by the one before is timed from when it was due.
				due := time.Now()
				if l.pace > 0 {
					due = start.Add(l.pace * time.Duration(i) / time.Duration(l.tables))
					time.Sleep(time.Until(due))
				}
				if err := p.play(ctx, strconv.Itoa(i), v.move(i/l.tables)); err != nil {
					b.Error(err)
				}
				waits[i] = time.Since(due)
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
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "actions/s")
	b.ReportMetric(waits[b.N/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(waits[b.N*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(float64((cpuTime()-cpu).Microseconds())/float64(b.N), "cpu-µs/op")
	b.ReportMetric(pushed/float64(b.N), "pushed-B/op")
	b.ReportMetric(fetched/float64(b.N), "fetched-B/op")
	b.ReportMetric(peakMemory()/1e6, "peak-MB")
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

// A party is the five clients of one table.
type party struct {
	url   string
	seats []seat
	web   *http.Client
	shown [clients]chan int // the Seq of each push
	seqs  [clients]int
	// pushed and fetched count the bytes of messages and of replies.
	pushed, fetched atomic.Int64
}

func dial(ctx context.Context, url, secret string) *websocket.Conn {
	socket, _, err := websocket.Dial(ctx, url+"/live", &websocket.DialOptions{Subprotocols: []string{"referee", secret}}) //nolint:bodyclose // Dial closes it
	must(socket, err).SetReadLimit(-1)
	return socket
}

func join(ctx context.Context, tb testing.TB, url string, seats []seat, sheets bool) *party {
	p := &party{url: url, seats: seats, web: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients + 1}}}
	for i, seat := range seats {
		p.shown[i] = make(chan int, 16)
		socket := dial(ctx, url, seat.secret)
		sheet := fmt.Sprintf("/characters/%d", max(1, seat.plays))
		go p.watch(ctx, socket, i, func() {
			if !sheets || i > 0 && seat.plays == game.Nobody {
				return
			}
			if err := p.call(ctx, i, http.MethodGet, sheet, nil); err != nil && ctx.Err() == nil {
				tb.Error(err)
			}
		})
		p.seqs[i] = <-p.shown[i]
	}
	p.pushed.Store(0)
	p.fetched.Store(0)
	return p
}

// watch reads each push whole, but parses no more than its Seq, since the clients share the server's cores.
func (p *party) watch(ctx context.Context, socket *websocket.Conn, client int, afterPush func()) {
	defer close(p.shown[client])
	context.AfterFunc(ctx, func() { _ = socket.CloseNow() })
	var message bytes.Buffer
	for seq := 0; ; {
		_, reader, err := socket.Reader(context.WithoutCancel(ctx))
		if message.Reset(); err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err != nil {
			return
		}
		p.pushed.Add(int64(message.Len()))
		if _, rest, ok := bytes.Cut(message.Bytes(), []byte(`"seq":`)); ok {
			seq = must(strconv.Atoi(string(rest[:bytes.IndexAny(rest, ",}")])))
		}
		afterPush()
		p.shown[client] <- seq
	}
}

// play returns once a move is acknowledged, and is on every screen that is told of it.
func (p *party) play(ctx context.Context, id string, m move) error {
	if err := p.call(ctx, m.client, http.MethodPost, "/commands", must(json.Marshal(server.Command{ID: id, Line: m.line}))); err != nil {
		return fmt.Errorf("%s: %w", m.line, err)
	}
	for i, shown := range p.shown {
		for p.seqs[i] < m.seqs[i] {
			seq, open := <-shown
			if !open {
				return fmt.Errorf("client %d was never shown %s", i, m.line)
			}
			p.seqs[i] = seq
		}
	}
	return nil
}

func (p *party) call(ctx context.Context, client int, method, path string, body []byte) error {
	request := must(http.NewRequestWithContext(ctx, method, p.url+path, bytes.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+p.seats[client].secret)
	request.Header.Set("Accept-Encoding", "gzip") // as a browser does, but the reply is not unpacked
	reply, err := p.web.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = reply.Body.Close() }()
	if reply.StatusCode != http.StatusOK {
		problem, _ := io.ReadAll(reply.Body)
		return fmt.Errorf("%s: %s", reply.Status, problem)
	}
	size, err := io.Copy(io.Discard, reply.Body)
	p.fetched.Add(size)
	return err
}
