package table

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
)

// A Bundle is a whole campaign, on its way to or from a file. Its packs are in its log.
type Bundle struct {
	Campaign
	Seats    []Seat
	Log      []Entry
	Pictures []Picture
}

// Export returns a campaign as a file. It reads only the store, so play can go on meanwhile.
func Export(ctx context.Context, store Keeper, c Campaign) (file []byte, err error) {
	// Seats refer to the log, and the log to pictures. In this order, all that is referred to is there.
	b := Bundle{Campaign: c}
	if b.Seats, err = store.Seats(ctx, c.ID); err != nil {
		return nil, err
	}
	if b.Log, err = store.Entries(ctx, c.ID); err != nil {
		return nil, err
	}
	if b.Pictures, err = store.Pictures(ctx, c.ID); err != nil {
		return nil, err
	}
	b.Seats = slices.DeleteFunc(b.Seats, func(s Seat) bool { return s.ID == Screen }) // it is nothing but a link
	if file, err = b.encode(campaignLimits); err != nil {
		return nil, fmt.Errorf(`%q cannot be exported: %w; move it with "referee backup"`, c.Name, err)
	}
	return file, nil
}

// Export returns one of the hall's campaigns as a file.
func (h *Hall) Export(ctx context.Context, t *Table) ([]byte, error) {
	return Export(ctx, h.store, t.Label())
}

// Import adds the campaign in a file, with new links. Nothing is stored unless all of it can be opened.
func (h *Hall) Import(ctx context.Context, fileName string, file io.Reader) (*Table, error) {
	b, err := decode(file, campaignLimits)
	if err == nil {
		err = b.check(h.Systems)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be imported: %w", fileName, err)
	}
	h.changing.Lock()
	defer h.changing.Unlock()
	if stage.CheckName(b.Name, nil) != nil { // one that was named after its encounter's file can be called anything
		b.Name = "Imported campaign"
	}
	b.ID, b.Name, b.Invite = newID(), h.freeName(b.Name), rand.Text()
	for i, seat := range b.Seats {
		if seat.ID != GM {
			b.Seats[i].Secret = rand.Text()
		}
	}
	ctx = context.WithoutCancel(ctx)
	if err := h.store.Adopt(ctx, b); err != nil {
		return nil, &SaveError{err}
	}
	t, err := open(ctx, h.store, h.Systems, b.Campaign)
	if err == nil {
		h.add(t)
	}
	return t, err
}

// check holds a bundle to the limits of play, and tries it at a table that is not kept.
func (b Bundle) check(systems Systems) error {
	system, err := systems.Find(b.System)
	if err != nil {
		return fmt.Errorf("it is for the game %q: %w", b.System, game.ErrNewer)
	}
	err = errors.Join(checkSeats(b.Seats), checkPictures(b.Pictures))
	if err == nil {
		err = b.rehearse(system)
	}
	if err != nil && !errors.Is(err, game.ErrNewer) {
		return damaged(err)
	}
	return err
}

func checkSeats(seats []Seat) error {
	seen := map[string]bool{"": true, Screen: true}
	for i, seat := range seats {
		if seen[seat.ID] || i > maxSeats || utf8.RuneCountInString(seat.Notes) > maxNotes { // the GM's may be one over
			return fmt.Errorf("seat %d is not one that a table can have", i+1)
		}
		seen[seat.ID] = true
	}
	return nil
}

func checkPictures(pictures []Picture) error {
	for i, p := range pictures {
		config, format, err := image.DecodeConfig(bytes.NewReader(p.Data))
		if err != nil || p.Type != "image/"+format || len(p.Data) > MaxPictureBytes || max(config.Width, config.Height) > maxPictureSide {
			return fmt.Errorf("picture %d is not one that a table takes", i+1)
		}
	}
	return nil
}

// rehearse replays the log and draws every screen.
func (b Bundle) rehearse(system game.System) (err error) {
	defer func() {
		if recover() != nil { // a game trusts its own state, and this one has come from outside
			err = errors.New("its state is not one that play can reach")
		}
	}()
	t := newTable(nil, system, b.Campaign)
	if err := t.replay(b.Log); err != nil {
		return err
	}
	for _, viewer := range []game.Viewer{{GM: true}, {}} {
		t.game.Scene(viewer)
		t.game.Prompts(viewer)
	}
	for _, member := range t.game.Cast() {
		t.game.Sheet(game.Viewer{GM: true}, member.ID)
	}
	return nil
}
