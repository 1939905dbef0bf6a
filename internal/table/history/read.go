package history

import (
	"context"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/state"
)

// stored reads entries back, up to and including the last.
func (h *History) stored(ctx context.Context, first, last int) ([]Entry, error) {
	if h.store == nil {
		return h.inMemory[first-1 : last], nil
	}
	entries, err := h.store.EntriesFrom(ctx, h.campaign, first, last-first+1)
	if err == nil && (len(entries) != last-first+1 || entries[len(entries)-1].Seq != last) {
		err = damagedAt(last)
	}
	return entries, err
}

func (h *History) storedAt(ctx context.Context, seq int) (Entry, error) {
	entries, err := h.stored(ctx, seq, seq)
	if err != nil {
		return Entry{}, err
	}
	return entries[0], nil
}

// values reads each part's event from the entry that is given for it. Entry 0 removes a part.
func (h *History) values(ctx context.Context, sources map[scenePart]int) (events []state.Event, err error) {
	for part, seq := range sources {
		if seq == 0 {
			events = append(events, state.Event{Scene: part.Scene, Part: part.Part})
		}
	}
	for _, seq := range slices.Compact(slices.Sorted(maps.Values(sources))) {
		if seq == 0 {
			continue
		}
		e, err := h.storedAt(ctx, seq)
		if err != nil {
			return nil, err
		}
		for _, event := range e.Events {
			if sources[scenePart{event.Scene, event.Part}] == seq {
				events = append(events, event)
			}
		}
	}
	if len(events) != len(sources) {
		return nil, damagedAt(h.seq)
	}
	return events, nil
}

// Latest returns the last few entries that a seat has sent or been told of, newest first.
func (h *History) Latest(ctx context.Context, seat string, count int) (entries []Entry, err error) {
	for last := h.seq; last > 0 && len(entries) < count; {
		first := max(1, last-(count-len(entries))+1)
		stretch, err := h.stored(ctx, first, last)
		if err != nil {
			return nil, err
		}
		for _, e := range slices.Backward(stretch) {
			if markOf(e).countsFor(seat) {
				entries = append(entries, e)
			}
		}
		last = first - 1
	}
	return entries, nil
}

// readLog replays the entries that the history lacks, a few at a time.
func (h *History) readLog(ctx context.Context) error {
	for {
		entries, err := h.store.EntriesFrom(ctx, h.campaign, h.seq+1, ChunkLength)
		if err != nil {
			return err
		}
		if err := h.Replay(entries); err != nil || len(entries) < ChunkLength {
			return err
		}
	}
}
