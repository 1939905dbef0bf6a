package exchange

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// InParallel does something to each item, on every core, and returns the outcomes in order.
func InParallel[In, Out any](items []In, do func(In) Out) []Out {
	outcomes := make([]Out, len(items))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
				outcomes[i] = do(items[i])
			}
		})
	}
	workers.Wait()
	return outcomes
}

// UntilCancelled is InParallel, except that it starts on no item once the context has ended, and then returns why it did.
func UntilCancelled[In, Out any](ctx context.Context, items []In, do func(In) Out) ([]Out, error) {
	outcomes := InParallel(items, func(item In) (outcome Out) {
		if ctx.Err() == nil {
			outcome = do(item)
		}
		return outcome
	})
	return outcomes, context.Cause(ctx)
}
