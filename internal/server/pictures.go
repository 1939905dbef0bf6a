package server

import (
	"context"
	"net/http"

	"github.com/referee-rpg/referee/internal/table"
)

// OfPicture is the part of a request that names a picture.
type OfPicture struct {
	InCampaign
	Picture string `path:"picture"`
}

func (s *server) pictureRoutes() {
	const at = "/campaigns/{campaign}"
	handle(s, route{http.MethodPost, at + "/pictures", "add-picture", "Keep a picture, for the line \"picture ID\"", onlyGM},
		func(ctx context.Context, c caller, in *withBody[File]) (table.Picture, error) {
			return c.table.AddPicture(ctx, in.Body.Data)
		})

	handle(s, route{http.MethodGet, at + "/picture", "picture", "Get the picture under the map", watching},
		func(ctx context.Context, c caller, _ *InCampaign) (table.Picture, error) {
			return c.table.Picture(ctx, c.seat)
		})

	handle(s, route{http.MethodGet, at + "/pictures", "pictures", "List the pictures that the campaign keeps, oldest first", onlyGM},
		func(ctx context.Context, c caller, _ *InCampaign) ([]table.ListedPicture, error) {
			return c.table.Pictures(ctx)
		})

	handle(s, route{http.MethodGet, at + "/pictures/{picture}", "stored-picture", "Get one of them", onlyGM},
		func(ctx context.Context, c caller, in *OfPicture) (table.Picture, error) {
			return c.table.StoredPicture(ctx, in.Picture)
		})

	handle(s, route{http.MethodDelete, at + "/pictures/{picture}", "delete-picture", "Delete one that is not in use, for good", onlyGM},
		func(ctx context.Context, c caller, in *OfPicture) (Done, error) {
			return Done{}, c.table.DeletePictures(ctx, in.Picture)
		})
}
