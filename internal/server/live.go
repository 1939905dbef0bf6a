package server

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	// A browser cannot set headers on a socket, so the secret is offered as a second protocol.
	protocol = "referee"
	// seatFreed tells a browser not to reconnect.
	seatFreed websocket.StatusCode = 4401
	patience                       = 20 * time.Second
)

// headroom is held and never touched. Tables keep so little that the garbage collector would
// otherwise run every few dozen actions, and GOGC would cost more memory the more tables there are.
var headroom = sync.OnceValue(func() []byte { return make([]byte, 48<<20) })

func wantsSocket(r *http.Request) bool { return r.Header.Get("Upgrade") != "" }

// live pushes a seat's whole view, and then a patch whenever that changes. See table.Feed.
func (s *server) live(w http.ResponseWriter, r *http.Request) {
	secret := secretOf(r.Header)
	c, _ := s.identify(secret)
	c, admitted := s.admit(c, r.PathValue("campaign"))
	if !admitted || c.role == invited {
		turnAway(w, http.StatusUnauthorized, "this link does not open the table")
		return
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{protocol}})
	if err != nil {
		return // Accept has replied
	}
	defer func() { _ = socket.CloseNow() }()
	headroom()
	changed, stop := c.table.Watch()
	defer stop()
	ctx := socket.CloseRead(r.Context())
	feed := c.table.Feed(c.seat)
	stalled := time.AfterFunc(patience, func() { _ = socket.CloseNow() })
	defer stalled.Stop()
	push := func() error {
		patch, err := feed.Next()
		if patch == nil {
			return err
		}
		return socket.Write(context.WithoutCancel(ctx), websocket.MessageText, patch)
	}
	ping := func() error { return socket.Ping(ctx) }
	// Pings find a phone that has gone to sleep. They keep time of their own, or a late one would tell of a secret change.
	pings := time.NewTicker(patience)
	defer pings.Stop()
	for send := push; send() == nil; stalled.Reset(patience) {
		stalled.Stop()
		select {
		case <-ctx.Done():
			return
		case <-pings.C:
			send = ping
		case <-changed:
			send = push
		}
		if !s.stillSeated(c, secret) {
			_ = socket.Close(seatFreed, "the GM has freed this seat")
			return
		}
	}
}

func (s *server) stillSeated(c caller, secret string) bool {
	if !slices.Contains(s.Hall.Tables(), c.table) {
		return false
	}
	if c.role == gm {
		return true
	}
	_, seated := c.table.SeatWith(secret)
	return seated
}
