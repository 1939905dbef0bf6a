package server

import (
	"context"
	"errors"
	"log"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table"
)

const (
	patience = 20 * time.Second
	// heartbeat is how long a socket that takes fine patches is left silent, before it is sent an empty one. A browser's script cannot see pings.
	heartbeat = 2 * time.Second
)

// A liveSocket keeps one screen up to date. Its only lasting goroutine reads, and each message is sent from a new one.
// Drawing needs a deep stack, which every idle socket would otherwise keep.
type liveSocket struct {
	conn      *websocket.Conn
	checkSeat func() error
	// watched is the ID of the character whose sheet it shows.
	watched atomic.Int64
	// pushDue is set while a push waits to start, so that later changes merge into that one.
	pushDue atomic.Bool

	// mu is held for the whole of each message, and guards the rest.
	mu                    sync.Mutex
	feed                  *table.Feed
	beats, pings, stalled *time.Timer
}

// A screenState is the only message that a screen sends.
type screenState struct {
	Watch    game.ID
	Presence table.Presence
}

func newLiveSocket(conn *websocket.Conn, feed *table.Feed, checkSeat func() error) *liveSocket {
	s := &liveSocket{conn: conn, feed: feed, checkSeat: checkSeat}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pings = time.AfterFunc(patience, func() { s.send(s.ping) })
	s.beats = time.AfterFunc(heartbeat, func() { s.send(s.beat) })
	s.beats.Stop()
	s.stalled = time.AfterFunc(patience, s.hangUp)
	return s
}

// follow reads what the screen says, and has a table's changes pushed to it, until the socket ends.
// It never waits for a message to be sent, since a ping waits for its answer to be read.
func (s *liveSocket) follow(t *table.Table, seat string) {
	defer s.end()
	visit := t.Arrive(seat)
	defer visit.Leave()
	stop := t.OnChange(s.pushSoon)
	defer stop()
	s.pushSoon()

	const longestMessage = 100
	s.conn.SetReadLimit(longestMessage)
	ctx := context.Background()
	pace := rate.NewLimiter(requestsASecond/socketsALink, socketsALink)
	for pace.Wait(ctx) == nil {
		message := screenState{Presence: table.Connected}
		if wsjson.Read(ctx, s.conn, &message) != nil {
			return
		}
		visit.Set(message.Presence)
		s.watched.Store(int64(message.Watch))
		s.pushSoon()
	}
}

func (s *liveSocket) pushSoon() {
	if !s.pushDue.Swap(true) {
		go s.send(s.push)
	}
}

// send has one message sent, and ends the socket if that fails or if its seat has gone. A panic too ends only this socket.
func (s *liveSocket) send(message func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stalled.Reset(patience)
	defer s.stalled.Stop()
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic drawing a screen: %v\n%s", cause, debug.Stack())
			s.hangUp()
		}
	}()
	err := message()
	if closing, ok := errors.AsType[websocket.CloseError](err); ok {
		_ = s.conn.Close(closing.Code, closing.Reason) // it ends whether or not the reason gets through
	}
	if err != nil {
		s.hangUp()
	}
}

func (s *liveSocket) push() error {
	s.pushDue.Store(false)
	if err := s.checkSeat(); err != nil {
		return err
	}
	s.feed.Watched = game.ID(s.watched.Load())
	patch, err := s.feed.Next()
	if patch == nil {
		return err
	}
	return s.write(patch)
}

func (s *liveSocket) beat() error { return s.write([]byte("{}")) }

// write puts off the next beat. Nothing else may, or a late one would tell of a secret change.
func (s *liveSocket) write(message []byte) error {
	err := s.conn.Write(context.Background(), websocket.MessageText, message)
	if err == nil && s.feed.Fine {
		s.beats.Reset(heartbeat)
	}
	return err
}

// ping finds a phone that has gone to sleep.
func (s *liveSocket) ping() error {
	err := s.conn.Ping(context.Background())
	if err == nil {
		s.pings.Reset(patience)
	}
	return err
}

// end hangs up, and stops the timers, which would keep the table in memory. Only a message that gets through sets one again.
func (s *liveSocket) end() {
	s.hangUp()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.beats.Stop()
	s.pings.Stop()
}

func (s *liveSocket) hangUp() { _ = s.conn.CloseNow() }
