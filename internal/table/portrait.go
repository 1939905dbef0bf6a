package table

import (
	"context"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table/audience"
	"github.com/referee-rpg/referee/internal/view"
)

// A player may add portraits, so these limits bound what one can make the host keep.
const (
	maxPortraitBytes = 128 << 10
	mostPictures     = 1000
)

// AddPortrait is AddPicture for a small picture, which anyone at the table may send.
func (t *Table) AddPortrait(ctx context.Context, seat string, data []byte) (Picture, error) {
	stored, err := t.store.Pictures(ctx, t.ID)
	switch {
	case err != nil:
		return Picture{}, err
	case len(data) > maxPortraitBytes:
		return Picture{}, game.Refuse("Pictures", "a portrait is at most %d KB; make it smaller", maxPortraitBytes>>10)
	case len(stored) >= mostPictures && !audience.KnowsAll(seat):
		return Picture{}, game.Refuse("Pictures", "the campaign has %d pictures; ask the GM to delete unused ones", len(stored))
	}
	return t.AddPicture(ctx, data)
}

// Portrait returns a picture if it is on a card that a seat can see. Otherwise it has no Data, whether or not it exists.
func (t *Table) Portrait(ctx context.Context, seat, id string) (Picture, error) {
	if !t.showsPortrait(seat, id) {
		return Picture{}, nil
	}
	return t.store.Picture(ctx, t.ID, id)
}

func (t *Table) showsPortrait(seat, id string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return audience.KnowsAll(seat) || slices.ContainsFunc(t.visible(seat), func(s *liveScene) bool {
		return slices.ContainsFunc(s.draw(t.viewer(seat, s)).Cards, func(card view.Card) bool { return card.Portrait == id })
	})
}

func hasPortrait(cast []game.Member, id string) bool {
	return slices.ContainsFunc(cast, func(m game.Member) bool { return m.Portrait == id })
}

// checkPortraits refuses a line that changes someone's portrait to a picture that the campaign does not have.
func (u *update) checkPortraits(ctx context.Context, here *liveScene) error {
	if u.games[here.id] == nil {
		return nil
	}
	for _, member := range u.games[here.id].Cast() {
		if member.Portrait == "" {
			continue
		}
		if was, known := u.t.roster[member.Key]; known && was.Portrait != member.Portrait {
			_, err := u.t.StoredPicture(ctx, member.Portrait)
			return err
		}
	}
	return nil
}
