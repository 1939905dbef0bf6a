package table

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"image"
	_ "image/gif" // for DecodeConfig
	_ "image/jpeg"
	_ "image/png"

	"github.com/referee-rpg/referee/internal/game"
)

// A Picture goes under a map. It is kept for good, so that undo can bring it back.
type Picture struct {
	ID   string `json:"id"`
	Type string `json:"type" doc:"Its media type, as Referee found it"`
	Data []byte `json:"data,omitempty"`
}

// The limits on a picture.
const (
	MaxPictureBytes = 5 << 20
	maxPictureSide  = 8192
)

// pictureType returns the media type of a picture that a table takes. Only formats that can hold no script are taken.
func pictureType(data []byte) (string, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return "", game.Refuse("Pictures", "that is not a PNG, JPEG or GIF; save it as one of those")
	case len(data) > MaxPictureBytes || max(config.Width, config.Height) > maxPictureSide:
		return "", game.Refuse("Pictures", "a picture is at most %d MB, and %d pixels a side; make it smaller", MaxPictureBytes>>20, maxPictureSide)
	}
	return "image/" + format, nil
}

// AddPicture keeps a picture, and returns it without its data.
func (t *Table) AddPicture(ctx context.Context, data []byte) (Picture, error) {
	kind, err := pictureType(data)
	if err != nil {
		return Picture{}, err
	}
	digest := sha256.Sum256(data)
	p := Picture{hex.EncodeToString(digest[:12]), kind, data}
	if err := t.store.PutPicture(ctx, t.ID, p); err != nil {
		return Picture{}, &SaveError{err}
	}
	p.Data = nil
	return p, nil
}

// Picture returns the one that is under the map. It has no Data if there is none.
func (t *Table) Picture(ctx context.Context) (Picture, error) {
	floor := t.Game().Scene(game.Viewer{}).Map
	if floor == nil || floor.Picture == "" {
		return Picture{}, nil
	}
	return t.store.Picture(ctx, t.ID, floor.Picture)
}
