package server

import (
	"context"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
)

// followed returns both ends of a socket that follows an empty table as its GM. The screen has read its first view.
func followed(ctx context.Context, t *testing.T) (live *liveSocket, screen *websocket.Conn) {
	empty, _, err := table.New(ctx, nil, games.All[0], "Empty", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	accepted := make(chan *websocket.Conn, 1)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			accepted <- conn
		}
	}))
	t.Cleanup(web.Close)
	screen, _, err = websocket.Dial(ctx, web.URL, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = screen.CloseNow() })
	live = newLiveSocket(<-accepted, empty.Feed(table.GM), func() error { return nil })
	go live.follow(empty, table.GM) //nolint:gosec // it ends with the socket
	if _, _, err := screen.Read(ctx); err != nil {
		t.Fatal(err)
	}
	return live, screen
}

func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	t.Cleanup(cancel)
	return ctx
}

func TestAPingIsAnsweredWhileWatchesWaitToBePushed(t *testing.T) {
	ctx := bounded(t)
	live, screen := followed(ctx, t)
	screen.CloseRead(ctx)
	live.mu.Lock()
	defer live.mu.Unlock()
	for _, message := range []string{`{"watch":1}`, `{"watch":2}`} {
		if err := screen.Write(ctx, websocket.MessageText, []byte(message)); err != nil {
			t.Fatal(err)
		}
	}
	if err := live.conn.Ping(ctx); err != nil {
		t.Fatal(err)
	}
	if who := live.watched.Load(); who != 2 {
		t.Errorf("the latest watch is %d", who)
	}
}

func TestAPanicInDrawingIsLoggedAndEndsOnlyItsSocket(t *testing.T) {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	ctx := bounded(t)
	live, screen := followed(ctx, t)
	live.send(func() error { panic("no such card") })
	if _, _, err := screen.Read(ctx); err == nil || ctx.Err() != nil {
		t.Errorf("the socket stayed open: %v", err)
	}
	if !strings.Contains(logged.String(), "no such card") {
		t.Errorf("it logged %q", logged.String())
	}
}

func TestASocketThatHasEndedLeavesNoTimer(t *testing.T) {
	live, _ := followed(bounded(t), t)
	live.end()
	live.feed.Fine = true
	live.send(live.ping)
	live.send(live.beat)
	if live.pings.Stop() || live.beats.Stop() || live.stalled.Stop() {
		t.Error("a timer is still set")
	}
}
