package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// A Bundle is a whole campaign, on its way to or from a file. Its packs are in its log.
type Bundle struct {
	Campaign
	Seats    []Seat
	Log      []Entry
	Pictures []Picture
}

// gather reads only the store, so play can go on meanwhile. Seats refer to the log, and the log to
// pictures, so in this order all that is referred to is there.
func gather(ctx context.Context, store Keeper, c Campaign) (b Bundle, err error) {
	b.Campaign = c
	if b.Seats, err = store.Seats(ctx, c.ID); err != nil {
		return b, err
	}
	b.Seats = slices.DeleteFunc(b.Seats, func(s Seat) bool { return s.ID == Screen }) // it is nothing but a link
	for next := 1; ; next = b.Log[len(b.Log)-1].Seq + 1 {                             // a stretch at a time, or every table would wait for the store
		entries, err := store.EntriesFrom(ctx, c.ID, next, chunkLength)
		if err != nil {
			return b, err
		}
		if b.Log = append(b.Log, entries...); len(entries) < chunkLength {
			break
		}
	}
	b.Pictures, err = gatherPictures(ctx, store, c.ID)
	return b, err
}

// gatherPictures reads one at a time, or every table would wait for the store.
func gatherPictures(ctx context.Context, store Store, campaign string) (pictures []Picture, err error) {
	listed, err := store.Pictures(ctx, campaign)
	if err != nil {
		return nil, err
	}
	for _, l := range listed {
		p, err := store.Picture(ctx, campaign, l.ID)
		if err != nil {
			return nil, err
		}
		if p.Data != nil { // or it has just been deleted
			pictures = append(pictures, p)
		}
	}
	return pictures, nil
}

// Verify reads all of a campaign, where opening it reads only what play needs first.
func Verify(ctx context.Context, store Keeper, systems Systems, c Campaign) error {
	b, err := gather(ctx, store, c)
	if err == nil {
		err = b.check(systems)
	}
	if err != nil {
		return fmt.Errorf("campaign %q cannot be opened: %w", c.Name, err)
	}
	return nil
}

// Export returns a campaign as a file, whatever its size.
func Export(ctx context.Context, store Keeper, c Campaign) ([]byte, error) {
	b, err := gather(ctx, store, c)
	if err != nil {
		return nil, err
	}
	return b.encode(campaignAllowance)
}

// Export returns one of the hall's campaigns as a file.
func (h *Hall) Export(ctx context.Context, t *Table) ([]byte, error) {
	return Export(ctx, h.store, t.Label())
}

// Import adds the campaign in a file, with new links. Nothing is stored unless all of it can be opened.
func (h *Hall) Import(ctx context.Context, fileName string, file io.Reader) (*Table, error) {
	b, err := readBundle(file, h.Systems)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be imported: %w", fileName, err)
	}
	h.changing.Lock()
	defer h.changing.Unlock()
	if game.CheckName(b.Name, nil) != nil { // one that was named after its encounter's file can be called anything
		b.Name = "Imported campaign"
	}
	b.ID, b.Name, b.Invite = newID(), h.freeName(b.Name), rand.Text()
	for i, seat := range b.Seats {
		if seat.ID != GM && !seat.Freed {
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

func readBundle(file io.Reader, systems Systems) (Bundle, error) {
	b, err := decodeBundle(file, campaignAllowance)
	if err != nil {
		return b, err
	}
	if err = b.check(systems); err != nil && !errors.Is(err, state.ErrNewer) {
		err = damagedFile(err)
	}
	return b, err
}

// check holds a bundle to the limits of play, and tries it at a table that is not kept.
func (b Bundle) check(systems Systems) error {
	system, err := systems.Find(b.System)
	if err != nil {
		return fmt.Errorf("it is for the game %q: %w", b.System, state.ErrNewer)
	}
	if len(b.Log) == 0 || !slices.ContainsFunc(b.Log[0].Events, isPacks) {
		return errors.New("its log does not start with its content")
	}
	return cmp.Or(checkSeats(b.Seats), checkPictures(b.Pictures), checkVersions(b.Log, system.Upgrades()), b.rehearse(system))
}

func checkSeats(seats []Seat) error {
	seen := map[string]bool{"": true, Screen: true}
	inUse := 0
	for i, seat := range seats {
		if !seat.Freed && seat.ID != GM { // the GM's is made even at a full table
			inUse++
		}
		if seen[seat.ID] || inUse > maxSeats || utf8.RuneCountInString(seat.Notes) > maxNotes {
			return fmt.Errorf("seat %d is not one that a table can have", i+1)
		}
		seen[seat.ID] = true
	}
	return nil
}

func checkPictures(pictures []Picture) error {
	for i, p := range pictures {
		if kind, err := pictureType(p.Data); err != nil || p.Type != kind || p.ID != pictureID(p.Data) {
			return fmt.Errorf("picture %d is not one that a table takes", i+1)
		}
	}
	return nil
}

// checkVersions looks at past values too, which a game would not read until an undo.
func checkVersions(log []Entry, upgrades state.Upgrades) error {
	for _, e := range log {
		if slices.ContainsFunc(e.Events, func(event state.Event) bool { return upgrades.Check(event) != nil }) {
			return state.ErrNewer
		}
	}
	return nil
}

// rehearse replays the log and draws every screen, and the state for scripts.
func (b Bundle) rehearse(system contract.System) (err error) {
	defer func() {
		if recover() != nil { // a game trusts its own state, and this one has come from outside
			err = errors.New("its state is not one that play can reach")
		}
	}()
	t := newTable(nil, system, b.Campaign)
	if err := t.replay(b.Log); err != nil {
		return err
	}
	for _, s := range t.scenes {
		for _, viewer := range []game.Viewer{{GM: true}, {}} {
			s.gameFor(viewer).Scene(viewer)
			s.game.Options(viewer)
			s.game.Prompts(viewer)
		}
		for _, member := range s.cast {
			s.game.Sheet(game.Viewer{GM: true}, member.ID)
		}
		if _, err := s.game.Report(); err != nil {
			return err
		}
	}
	t.View(Screen)
	return nil
}
