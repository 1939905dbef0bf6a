//go:build unix

package load_test

import (
	"context"
	"net"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/referee-rpg/referee/internal/games"
)

// A clog is a listener whose first connection stops taking writes once it is clogged, as one does
// when its client has left its buffers full.
type clog struct {
	net.Listener
	accepted, clogged atomic.Bool
	stuck             chan struct{}
	over              <-chan struct{}
}

type cloggedConn struct {
	net.Conn
	clog *clog
}

func (c *clog) Accept() (net.Conn, error) {
	conn, err := c.Listener.Accept()
	if err != nil || c.accepted.Swap(true) {
		return conn, err
	}
	return cloggedConn{conn, c}, nil
}

func (c cloggedConn) Write(data []byte) (int, error) {
	if c.clog.clogged.Swap(false) {
		close(c.clog.stuck)
		<-c.clog.over
	}
	return c.Conn.Write(data)
}

func TestAClientThatNeverReadsHoldsUpNobody(t *testing.T) {
	const length = 30
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	v := referee(t, games.All[0], 1, length)
	web := httptest.NewUnstartedServer(v.handler)
	c := &clog{Listener: web.Listener, stuck: make(chan struct{}), over: ctx.Done()}
	web.Listener = c
	web.Start()
	t.Cleanup(web.Close)
	url := web.URL + "/api/v1/campaigns/" + v.rooms[0].id

	deaf := dial(ctx, url, v.rooms[0].seats[1].secret)
	defer func() { _ = deaf.CloseNow() }()
	c.clogged.Store(true)
	p := join(ctx, t, url, v.rooms[0].seats)
	for i := range length {
		if err := p.play(ctx, strconv.Itoa(i), v.move(i)); err != nil {
			t.Fatal(err)
		}
	}
	select {
	case <-c.stuck:
	case <-ctx.Done():
		t.Error("the server never tried to write to it")
	}
}

func TestAQuietTableSendsHeartbeats(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	v := referee(t, games.All[0], 1, 1)
	web := httptest.NewServer(v.handler)
	t.Cleanup(web.Close)
	socket := dial(ctx, web.URL+"/api/v1/campaigns/"+v.rooms[0].id, gmSecret)
	defer func() { _ = socket.CloseNow() }()
	for i := range 3 { // the view comes first
		if _, message, err := socket.Read(ctx); err != nil || i > 0 && string(message) != "{}" {
			t.Fatalf("got %s and %v", message, err)
		}
	}
}
