package tabletest

import (
	"context"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/table/history"
)

// EntriesFrom implements table.Store.
func (s *Store) EntriesFrom(_ context.Context, _ string, first, most int) ([]history.Entry, error) {
	from, _ := slices.BinarySearchFunc(s.Log, first, func(e history.Entry, seq int) int { return e.Seq - seq })
	return s.Log[from:min(from+most, len(s.Log))], nil
}

// Index implements table.Store.
func (s *Store) Index(context.Context, string) (chunks [][]byte, err error) {
	for _, first := range slices.Sorted(maps.Keys(s.Chunks)) {
		chunks = append(chunks, s.Chunks[first])
	}
	return chunks, nil
}

// PutIndex implements table.Store.
func (s *Store) PutIndex(_ context.Context, _ string, first int, chunk []byte) error {
	if s.Chunks == nil {
		s.Chunks = map[int][]byte{}
	}
	maps.DeleteFunc(s.Chunks, func(at int, _ []byte) bool { return at >= first })
	s.Chunks[first] = chunk
	return nil
}
