package server_test

import (
	"runtime/debug"
	"testing"

	"github.com/referee-rpg/referee/internal/server"
)

func TestTheCollectorIsTunedUnlessTheUserHasSetIt(t *testing.T) {
	const users = 70
	defer debug.SetGCPercent(debug.SetGCPercent(users))
	for setting, want := range map[string]int{"70": users, "": 150} {
		t.Setenv("GOGC", setting)
		server.TuneGC()
		if got := debug.SetGCPercent(users); got != want {
			t.Errorf("with GOGC=%q it is %d, want %d", setting, got, want)
		}
	}
}
