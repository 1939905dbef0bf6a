package server

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// A role is the kind of access that a secret gives.
type role string

const (
	gm      role = "gm"
	bot     role = "bot"
	player  role = "player"
	invited role = "invited"
	screen  role = "screen"
)

// A caller is the holder of a secret. Its table is nil for the GM, until a route names a campaign.
type caller struct {
	role  role
	seat  string
	table *table.Table
}

func (c caller) actsAsGM() bool { return c.role == gm || c.role == bot }

func (s *server) identify(secret string) (caller, bool) {
	if table.SameSecret(s.GMSecret, secret) {
		return caller{role: gm, seat: table.GM}, true
	}
	if t := s.Campaigns.TableOf(secret); t != nil {
		return seatAt(t, secret)
	}
	return caller{}, false
}

func seatAt(t *table.Table, secret string) (caller, bool) {
	if table.SameSecret(t.Label().Invite, secret) {
		return caller{role: invited, table: t}, true
	}
	switch seat, ok := t.SeatWith(secret); {
	case seat == table.Screen:
		return caller{screen, seat, t}, true
	case audience.IsBot(seat):
		return caller{bot, seat, t}, true
	default:
		return caller{player, seat, t}, ok
	}
}

// secretOf finds the secret of a request or of a socket.
func secretOf(header http.Header) string {
	if _, offered, ok := strings.Cut(header.Get("Sec-WebSocket-Protocol"), ","); ok {
		return strings.TrimSpace(offered)
	}
	return strings.TrimPrefix(header.Get("Authorization"), "Bearer ")
}

// admit returns the caller at a campaign's table, if their secret opens that one.
func (s *server) admit(c caller, campaign string) (caller, bool) {
	if c.role == gm {
		c.table = s.Campaigns.Find(func(t *table.Table) bool { return t.ID == campaign })
	}
	return c, c.table != nil && c.table.ID == campaign
}

type callerKey struct{}

func callerIn(ctx context.Context) caller {
	c, _ := ctx.Value(callerKey{}).(caller) // authenticate has put it there
	return c
}

const rolesKey = "roles"

// authenticate runs before every route, and before the request's body is read.
func (s *server) authenticate(ctx huma.Context, next func(huma.Context)) {
	request, _ := humago.Unwrap(ctx)
	c, known := s.identify(secretOf(request.Header))
	roles, _ := ctx.Operation().Metadata[rolesKey].([]role)
	admitted := true
	if campaign := ctx.Param("campaign"); campaign != "" {
		c, admitted = s.admit(c, campaign)
	}
	refuse := func(status int, message string) { _ = huma.WriteErr(s.api, ctx, status, message) }
	switch {
	case !known:
		refuse(http.StatusUnauthorized, "this link does not open the table; ask the GM for a new one")
	case !admitted:
		refuse(http.StatusNotFound, "this link does not open that campaign")
	case !slices.Contains(roles, c.role):
		refuse(http.StatusForbidden, "this link is not allowed to do that")
	default:
		next(huma.WithValue(ctx, callerKey{}, c))
	}
}
