package server

import (
	"os"
	"runtime/debug"
)

// TuneGC has the garbage collector run less often than usual, for a process that serves tables. They keep
// little and make much garbage, and each collection delays some actions.
//
// A GOGC in the environment is left as it is, and so is GOMEMLIMIT. Referee sets no limit of its own, since
// a server that outgrew one would spend half of its time collecting.
func TuneGC() {
	const percent = 150 // docs/load.md has the memory that this comes to
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
