package store

import (
	"context"
	"database/sql"
	"sync"
)

// A batcher gathers the writes that arrive while the disk is busy, so that they share its next sync.
type batcher struct {
	disk    sync.Mutex // held for a commit
	mu      sync.Mutex
	waiting []write
}

type write struct {
	do   func(context.Context, *sql.Tx) error
	done chan error
}

// inBatch runs a write in a transaction that others may share, and returns once it is on the disk. The write may be run
// twice, and cancelling the context does not stop it.
func (s *Store) inBatch(ctx context.Context, do func(context.Context, *sql.Tx) error) error {
	w := write{do, make(chan error, 1)}
	if first := s.batcher.join(w); first {
		s.batcher.disk.Lock()
		defer s.batcher.disk.Unlock()
		s.commitAll(context.WithoutCancel(ctx), s.batcher.take())
	}
	return <-w.done
}

// join reports whether a write is the first of its batch, and so must commit it.
func (b *batcher) join(w write) (first bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = append(b.waiting, w)
	return len(b.waiting) == 1
}

func (b *batcher) take() (batch []write) {
	b.mu.Lock()
	defer b.mu.Unlock()
	batch, b.waiting = b.waiting, nil
	return batch
}

// commitAll commits a batch and gives each write its result. If the batch fails, each write is tried alone, so that a bad
// one does not fail the others.
func (s *Store) commitAll(ctx context.Context, batch []write) {
	err := s.commitBatch(ctx, batch)
	for i, w := range batch {
		if err != nil && len(batch) > 1 {
			w.done <- s.commitBatch(ctx, batch[i:i+1])
		} else {
			w.done <- err
		}
	}
}

func (s *Store) commitBatch(ctx context.Context, batch []write) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		for _, w := range batch {
			if err := w.do(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
}
