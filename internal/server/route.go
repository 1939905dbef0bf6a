package server

import (
	"context"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/referee-rpg/referee/internal/engine/names"
)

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
