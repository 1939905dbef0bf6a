package server

import (
	"context"
	"net/http"
	"strings"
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

// live pushes a seat's whole view, and then a patch whenever that changes. See table.Feed.
func (s *server) live(w http.ResponseWriter, r *http.Request) {
	_, secret, _ := strings.Cut(r.Header.Get("Sec-WebSocket-Protocol"), ",")
	seated := func() (caller, bool) {
		c, _ := s.identify(strings.TrimSpace(secret))
		c, admitted := s.admit(c, r.PathValue("campaign"))
		return c, admitted && c.role != invited
	}
	c, ok := seated()
	if !ok {
		http.Error(w, "this link does not open the table", http.StatusUnauthorized)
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
	push := func(ctx context.Context) error {
		patch, err := feed.Next()
		if patch == nil {
			return err
		}
		return socket.Write(ctx, websocket.MessageText, patch)
	}
	// Pings find a phone that has gone to sleep. They keep time of their own, or a late one would tell of a secret change.
	pings := time.NewTicker(patience)
	defer pings.Stop()
	for send := push; inTime(ctx, send) == nil; {
		select {
		case <-ctx.Done():
			return
		case <-pings.C:
			send = socket.Ping
		case <-changed:
			send = push
		}
		if _, ok := seated(); !ok {
			_ = socket.Close(seatFreed, "the GM has freed this seat")
			return
		}
	}
}

func inTime(ctx context.Context, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return do(ctx)
}
