package server

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
)

func currentGCPercent() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestTheCollectorFollowsTheHeapUnlessTheUserHasSetIt(t *testing.T) {
	const users = 70
	debug.SetGCPercent(users)
	t.Setenv("GOGC", "70")
	TuneRuntime()
	if got := currentGCPercent(); got != users {
		t.Errorf("with GOGC=70 it is %d", got)
	}

	t.Setenv("GOGC", "")
	TuneRuntime()
	large := make([]byte, 120<<20)
	for range 100 { // it is retuned some time after a collection
		runtime.GC()
		if currentGCPercent() == 100 {
			runtime.KeepAlive(large)
			return
		}
	}
	t.Errorf("with a large heap it is %d", currentGCPercent())
}

func TestASmallMachineGetsAThreadForTheCollectorButNoMoreSimulators(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	defer func(actual int) { cores = actual }(cores)
	cores = 2
	t.Setenv("GOGC", "100")
	for _, c := range []struct {
		users string
		want  int
	}{{"2", 2}, {"", fewestThreads}} {
		t.Setenv("GOMAXPROCS", c.users)
		TuneRuntime()
		if got := runtime.GOMAXPROCS(0); got != c.want || spareCores() != 1 {
			t.Errorf("with GOMAXPROCS=%q there are %d threads and %d spare cores", c.users, got, spareCores())
		}
	}
}

func TestASmallHeapMayGrowFurther(t *testing.T) {
	for megabytes, want := range map[uint64]int{0: 400, 30: 400, 40: 300, 50: 240, 90: 130, 120: 100, 2000: 100} {
		if got := gcPercent(megabytes << 20); got != want {
			t.Errorf("at %d MB it is %d, want %d", megabytes, got, want)
		}
	}
}
