package campaign

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/table/history"
)

// gather reads only the store, so play can go on meanwhile. It reads the seats, the pages, the log and the pictures in that
// order, since each refers to those after it.
func gather(ctx context.Context, store Store, c table.Campaign) (record table.Record, err error) {
	record.Campaign = c
	if record.Seats, err = store.Seats(ctx, c.ID); err != nil {
		return record, err
	}
	record.Seats = slices.DeleteFunc(record.Seats, func(s table.Seat) bool { return s.ID == table.Screen }) // it is nothing but a link
	if record.Pages, err = store.Pages(ctx, c.ID); err != nil {
		return record, err
	}
	if record.Log, err = gatherLog(ctx, store, c.ID); err != nil {
		return record, err
	}
	record.Pictures, err = gatherPictures(ctx, store, c.ID)
	return record, err
}

// gatherLog reads a stretch at a time, so as not to keep one of the store's few connections for long.
func gatherLog(ctx context.Context, store table.Store, campaign string) (log []history.Entry, err error) {
	for next := 1; ; next = log[len(log)-1].Seq + 1 {
		entries, err := store.EntriesFrom(ctx, campaign, next, history.ChunkLength)
		log = append(log, entries...)
		if err != nil || len(entries) < history.ChunkLength {
			return log, err
		}
	}
}

// gatherPictures reads one at a time, for the same reason.
func gatherPictures(ctx context.Context, store table.Store, campaign string) (pictures []table.Picture, err error) {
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
func Verify(ctx context.Context, store Store, systems contract.Systems, c table.Campaign) error {
	record, err := gather(ctx, store, c)
	if err == nil {
		err = record.Verify(systems)
	}
	if err != nil {
		return fmt.Errorf("campaign %q cannot be opened: %w", c.Name, err)
	}
	return nil
}

// Export returns a campaign as a file, whatever its size.
func Export(ctx context.Context, store Store, c table.Campaign) ([]byte, error) {
	record, err := gather(ctx, store, c)
	if err != nil {
		return nil, err
	}
	return encode(record, campaignAllowance)
}

// Export returns one of the open campaigns as a file.
func (cs *Campaigns) Export(ctx context.Context, t *table.Table) ([]byte, error) {
	return Export(ctx, cs.store, t.Label())
}

// Import adds the campaign in a file, with new links. Nothing is stored unless all of it can be opened.
func (cs *Campaigns) Import(ctx context.Context, fileName string, file io.Reader) (*table.Table, error) {
	record, err := readRecord(file, cs.Systems)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be imported: %w", fileName, err)
	}
	return cs.adopt(ctx, record)
}

// adopt stores a whole campaign, with new links, and opens it.
func (cs *Campaigns) adopt(ctx context.Context, record table.Record) (*table.Table, error) {
	cs.changing.Lock()
	defer cs.changing.Unlock()
	if game.CheckName(record.Name, nil) != nil { // one that was named after its encounter's file can be called anything
		record.Name = "Imported campaign"
	}
	record.ID = table.NewID()
	record.Name = cs.freeName(record.Name)
	record.Invite = rand.Text()
	for i, seat := range record.Seats {
		if seat.ID != table.GM && !seat.Freed {
			record.Seats[i].Secret = rand.Text()
		}
	}
	ctx = context.WithoutCancel(ctx)
	if err := cs.store.Adopt(ctx, record); err != nil {
		return nil, &table.SaveError{Err: err}
	}
	t, err := table.Open(ctx, cs.store, cs.Systems, record.Campaign)
	if err == nil {
		cs.add(t)
	}
	return t, err
}

func readRecord(file io.Reader, systems contract.Systems) (table.Record, error) {
	record, err := decode(file, campaignAllowance)
	if err != nil {
		return record, err
	}
	if err = record.Verify(systems); err != nil && !errors.Is(err, state.ErrNewer) {
		err = damagedFile(err)
	}
	return record, err
}
