package server

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// cores is how many the process may use, before TuneRuntime has raised the number of threads.
var cores = runtime.GOMAXPROCS(0)

// fewestThreads is the least with which the garbage collector has a thread to itself. With fewer, it takes turns of 10 ms on the
// threads that serve tables, and one action can wait for several of those.
const fewestThreads = 4

// TuneRuntime keeps garbage collection from delaying actions, in a process that serves tables. It gives the collector a thread, and
// has it run less often than usual while the heap is small, since tables keep little and make much garbage.
//
// A GOMAXPROCS or a GOGC in the environment is left as it is, and so is GOMEMLIMIT. Referee sets no limit of its own, since
// a server that outgrew one would spend half of its time collecting.
func TuneRuntime() {
	if os.Getenv("GOMAXPROCS") == "" && cores < fewestThreads {
		runtime.GOMAXPROCS(fewestThreads)
	}
	if os.Getenv("GOGC") == "" {
		tuning.Do(func() { retuneGC(0) })
	}
}

var tuning sync.Once

// retuneGC sets the collector for the heap as it now is, and is called again after the next collection.
func retuneGC(was int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := gcPercent(live[0].Value.Uint64())
	if percent != was { // setting it stops every goroutine for a moment
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(new(*int), retuneGC, percent)
}

// gcPercent lets a heap grow to twice its size, as Go does, or further while that makes no more than 120 MB of garbage.
func gcPercent(live uint64) int {
	const least, most, step, garbage = 100, 400, 10, 120 << 20
	percent := most
	for percent > least && live*uint64(percent)/100 > garbage {
		percent -= step
	}
	return percent
}
