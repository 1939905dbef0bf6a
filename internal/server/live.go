package server

import (
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/web"
)

const (
	// A browser cannot set headers on a socket, so the secret is offered as a second protocol.
	protocol = "referee"
	// seatFreed tells a browser not to reconnect.
	seatFreed websocket.StatusCode = 4401
	// outOfDate tells it to load its page again.
	outOfDate websocket.StatusCode = 4409
	patience                       = 20 * time.Second
	// heartbeat is how long a socket that takes fine patches is left silent, before it is sent an empty one. A browser's script cannot see pings.
	heartbeat = 2 * time.Second
)

func wantsSocket(r *http.Request) bool { return r.Header.Get("Upgrade") != "" }

// live pushes a seat's whole view, and then a patch whenever that changes. See table.Feed.
func (s *server) live(w http.ResponseWriter, r *http.Request) {
	secret := secretOf(r.Header)
	c, _ := s.identify(secret)
	c, admitted := s.admit(c, r.PathValue("campaign"))
	if !admitted || c.role == invited {
		writeProblem(w, http.StatusUnauthorized, "this link does not open the table")
		return
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{protocol}})
	if err != nil {
		return // Accept has replied
	}
	defer func() { _ = socket.CloseNow() }()
	if page := r.URL.Query().Get("page"); page != "" && page != web.Version() {
		_ = socket.Close(outOfDate, "Referee has been upgraded")
		return
	}
	changed, stop := c.table.Watch()
	defer stop()
	visit := c.table.Arrive(c.seat)
	defer visit.Leave()
	ctx, watched := readScreen(r.Context(), socket, visit)
	feed := c.table.Feed(c.seat)
	feed.Fine = r.URL.Query().Has("fine")
	stalled := time.AfterFunc(patience, func() { _ = socket.CloseNow() })
	defer stalled.Stop()
	// Only a message that is sent puts off the next beat, or a late one would tell of a secret change.
	beats := time.NewTimer(heartbeat)
	beats.Stop()
	write := func(message []byte) error {
		if feed.Fine {
			beats.Reset(heartbeat)
		}
		return socket.Write(context.WithoutCancel(ctx), websocket.MessageText, message)
	}
	push := func() error {
		patch, err := onOwnStack(feed.Next)
		if patch == nil {
			return err
		}
		return write(patch)
	}
	beat := func() error { return write([]byte("{}")) }
	// Pings find a phone that has gone to sleep.
	ping := func() error { return socket.Ping(ctx) }
	pings := time.Tick(patience)
	for send := push; send() == nil; stalled.Reset(patience) {
		stalled.Stop()
		select {
		case <-ctx.Done():
			return
		case <-pings:
			send = ping
		case <-beats.C:
			send = beat
		case feed.Watched = <-watched:
			send = push
		case <-changed:
			send = push
		}
		switch seat, seated := s.seatNow(c, secret); {
		case !seated:
			_ = socket.Close(seatFreed, "the GM has freed this seat")
			return
		case seat != c.seat:
			_ = socket.Close(outOfDate, "the GM has handed back your seat")
			return
		}
	}
}

// onOwnStack makes a patch on a new goroutine, and waits for it. Drawing needs a deep stack, which every idle socket would otherwise
// keep. A panic is passed on to the caller, so that net/http logs it and it ends only one socket.
func onOwnStack(next func() ([]byte, error)) (patch []byte, err error) {
	panicked := make(chan string)
	go func() {
		defer close(panicked)
		defer func() {
			if cause := recover(); cause != nil {
				panicked <- fmt.Sprintf("%v\n%s", cause, debug.Stack())
			}
		}()
		patch, err = next()
	}()
	if report, failed := <-panicked; failed {
		panic(report)
	}
	return patch, err
}

// A screenState is the only message that a screen sends.
type screenState struct {
	// Watch is the character whose sheet it shows.
	Watch    game.ID
	Presence table.Presence
}

// readScreen keeps a visit up to date, and passes on the latest character that the screen watches. Its context ends when the socket does.
// It never waits for one to be taken, since a ping's answer may be next on the socket, and the taker may be waiting for that.
func readScreen(ctx context.Context, socket *websocket.Conn, visit *table.Visit) (context.Context, <-chan game.ID) {
	const longestMessage = 100
	socket.SetReadLimit(longestMessage)
	ctx, hangUp := context.WithCancel(ctx)
	watched := make(chan game.ID, 1)
	go func() {
		defer hangUp()
		pace := rate.NewLimiter(requestsASecond/socketsALink, socketsALink)
		for pace.Wait(ctx) == nil {
			message := screenState{Presence: table.Connected}
			if wsjson.Read(ctx, socket, &message) != nil {
				return
			}
			visit.Set(message.Presence)
			select {
			case <-watched:
			default:
			}
			watched <- message.Watch
		}
	}()
	return ctx, watched
}

// seatNow returns the seat that a caller's secret opens by now.
func (s *server) seatNow(c caller, secret string) (seat string, seated bool) {
	switch {
	case !slices.Contains(s.Campaigns.Tables(), c.table):
		return "", false
	case c.role == gm:
		return c.seat, true
	}
	return c.table.SeatWith(secret)
}
