package server

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/table"
)

// A role is what a secret makes of whoever holds it.
type role string

const (
	gm      role = "gm"
	bot     role = "bot"
	player  role = "player"
	invited role = "invited"
	screen  role = "screen"
)

// A caller is the holder of a secret. Only the GM has no one table.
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
	if t := s.Hall.TableOf(secret); t != nil {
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
	case table.IsBot(seat):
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
		c.table = s.Hall.Find(func(t *table.Table) bool { return t.ID == campaign })
	}
	return c, c.table != nil && c.table.ID == campaign
}

type callerKey struct{}

func callerIn(ctx context.Context) caller {
	c, _ := ctx.Value(callerKey{}).(caller) // authenticate has put it there
	return c
}

const rolesKey = "roles"

// authenticate stands before every route, and before its body is read.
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

// A route is one operation, with who may call it.
type route struct {
	method, path, id, summary string
	roles                     []role
}

var (
	onlyGM   = []role{gm}
	seated   = []role{gm, bot, player}
	watching = []role{gm, bot, player, screen}
)

type reply[T any] struct{ Body T }

// InCampaign is the part of a request that names its campaign.
type InCampaign struct {
	Campaign string `path:"campaign"`
}

// handle adds a route that replies with JSON.
func handle[In, Out any](s *server, r route, do func(context.Context, caller, *In) (Out, error)) {
	handleUpTo(s, largestBody, r, do)
}

// handleUpTo is handle for a route whose body has a limit of its own.
func handleUpTo[In, Out any](s *server, limit bodyLimit, r route, do func(context.Context, caller, *In) (Out, error)) {
	register(s, limit, r, func(ctx context.Context, c caller, in *In) (reply[Out], error) {
		out, err := do(ctx, c, in)
		return reply[Out]{out}, err
	})
}

// register adds a route. There is no other way to add one, so none can go without its roles and its limit.
func register[In, Reply any](s *server, limit bodyLimit, r route, do func(context.Context, caller, *In) (Reply, error)) {
	const leftToLimitBody = -1
	huma.Register(s.api, huma.Operation{
		Method: r.method, Path: prefix + r.path, OperationID: r.id, Summary: r.summary,
		Description: "Open to: " + strings.Join(names.Strings(r.roles), ", ") + ".",
		Metadata:    map[string]any{rolesKey: r.roles},
		Middlewares: huma.Middlewares{s.limitBody(limit)}, MaxBodyBytes: leftToLimitBody, BodyReadTimeout: bodyTimeout,
	}, func(ctx context.Context, in *In) (*Reply, error) {
		out, err := do(ctx, callerIn(ctx), in)
		if err != nil {
			return nil, problemOf(err)
		}
		return &out, nil
	})
}
