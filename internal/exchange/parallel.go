package exchange

import (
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
