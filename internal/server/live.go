package server

import (
	"net/http"
	"slices"

	"github.com/coder/websocket"

	"github.com/referee-rpg/referee/web"
)

const (
	// A browser cannot set headers on a socket, so the secret is offered as a second protocol.
	protocol = "referee"
	// seatFreed tells a browser not to reconnect.
	seatFreed websocket.StatusCode = 4401
	// outOfDate tells it to load its page again.
	outOfDate websocket.StatusCode = 4409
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
	release, allowed := s.countSocket(secret)
	if !allowed {
		slowDown(w, "this link is open on too many screens")
		return
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{protocol}})
	if err != nil {
		release()
		return // Accept has replied
	}
	if page := r.URL.Query().Get("page"); page != "" && page != web.Version() {
		_ = socket.Close(outOfDate, "Referee has been upgraded")
		release()
		return
	}
	feed := c.table.Feed(c.seat)
	feed.Fine = r.URL.Query().Has("fine")
	live := newLiveSocket(socket, feed, func() error { return s.checkSeat(c, secret) })
	// The handler returns, or its request would stay in memory for as long as the socket.
	go func() {
		defer release()
		live.follow(c.table, c.seat)
	}()
}

// checkSeat returns a websocket.CloseError once a caller's secret no longer opens its seat.
func (s *server) checkSeat(c caller, secret string) error {
	switch seat, seated := s.seatNow(c, secret); {
	case !seated:
		return websocket.CloseError{Code: seatFreed, Reason: "the GM has freed this seat"}
	case seat != c.seat:
		return websocket.CloseError{Code: outOfDate, Reason: "the GM has handed back your seat"}
	}
	return nil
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
