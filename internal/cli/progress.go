package cli

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// showProgress draws a bar on a terminal, until the function that it returns is called.
func showProgress(w io.Writer, done *atomic.Int64, total int) (finish func()) {
	if !isTerminal(w) {
		return func() {}
	}
	ctx, stop := context.WithCancel(context.Background())
	var drawing sync.WaitGroup
	drawing.Go(func() {
		out := newPrinter(w)
		frames := time.Tick(100 * time.Millisecond)
		for {
			select {
			case <-ctx.Done():
				out.printf("\r\x1b[K")
				return
			case <-frames:
				out.printf("\r%s %d trials; Ctrl+C cancels", gauge(float64(done.Load())/float64(total)), done.Load())
			}
		}
	})
	return func() {
		stop()
		drawing.Wait()
	}
}
