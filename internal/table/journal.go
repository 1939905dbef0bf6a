package table

import (
	"context"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// stored reads entries back, up to and including the last.
func (t *Table) stored(ctx context.Context, first, last int) ([]Entry, error) {
	if !t.history.kept {
		return t.history.inMemory[first-1 : last], nil
	}
	entries, err := t.store.EntriesFrom(ctx, t.ID, first, last-first+1)
	if err == nil && (len(entries) != last-first+1 || entries[len(entries)-1].Seq != last) {
		err = damagedAt(last)
	}
	return entries, err
}

func (t *Table) storedAt(ctx context.Context, seq int) (Entry, error) {
	entries, err := t.stored(ctx, seq, seq)
	if err != nil {
		return Entry{}, err
	}
	return entries[0], nil
}

// values reads each part's event from the entry that is given for it. Entry 0 removes a part.
func (t *Table) values(ctx context.Context, sources map[scenePart]int) (events []state.Event, err error) {
	for part, seq := range sources {
		if seq == 0 {
			events = append(events, state.Event{Scene: part.Scene, Part: part.Part})
		}
	}
	for _, seq := range slices.Compact(slices.Sorted(maps.Values(sources))) {
		if seq == 0 {
			continue
		}
		e, err := t.storedAt(ctx, seq)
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
		return nil, damagedAt(t.history.seq)
	}
	return events, nil
}

// lines returns those of some entries. One that cannot be read says so in their place, since the
// rest of a screen is still of use.
func (t *Table) lines(seqs []int) (lines []game.Line) {
	const atOnce = 32 // a log is read backwards, so the entries before are wanted next
	for _, seq := range seqs {
		if _, ok := t.history.recent[seq]; !ok {
			entries, err := t.stored(context.Background(), max(1, seq-atOnce), seq)
			if err != nil {
				entries, err = t.stored(context.Background(), seq, seq)
			}
			if err != nil {
				lines = append(lines, game.Line{Text: "This cannot be read from the disk.", Tone: game.Ruling, Details: []game.Detail{{Text: err.Error(), Secret: true}}})
				continue
			}
			for _, e := range entries {
				t.history.remember(e)
			}
		}
		lines = append(lines, t.history.recent[seq]...)
	}
	return lines
}
