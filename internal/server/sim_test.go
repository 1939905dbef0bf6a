package server_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/sim"
)

func TestASimulationRunsToAnAnswerWhoseTrialsCanBeRead(t *testing.T) {
	f := setUp(t)
	_, run := call[server.Simulation](f, gm, http.MethodPut, f.at("/simulation"), sim.Question{Trials: 50, Seed: 1})
	for deadline := time.Now().Add(time.Minute); run.Running && time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		_, run = call[server.Simulation](f, gm, http.MethodGet, f.at("/simulation"), nil)
	}
	if run.Answer == nil || run.Answer.Findings[0].Report.Trials != 50 {
		t.Fatalf("got %+v", run)
	}
	if _, lines := call[[]game.Line](f, gm, http.MethodPost, f.at("/simulation/trials"), server.TrialRequest{Trial: 7}); len(lines) < 10 {
		t.Errorf("the trial reads %+v", lines)
	}
}

func TestPlayGoesOnDuringASimulationWhichCanBeCancelled(t *testing.T) {
	f := setUp(t)
	call[server.Simulation](f, gm, http.MethodPut, f.at("/simulation"), sim.Question{Trials: sim.MaxTrials})
	played, _ := call[struct{}](f, gm, http.MethodPost, f.at("/commands"), server.Command{Line: "start"})
	_, during := call[server.Simulation](f, gm, http.MethodGet, f.at("/simulation"), nil)
	call[server.Done](f, gm, http.MethodDelete, f.at("/simulation"), nil)
	_, after := call[server.Simulation](f, gm, http.MethodGet, f.at("/simulation"), nil)
	if played != http.StatusOK || !during.Running || after.Running {
		t.Errorf("play gave %d, during %+v, and then %+v", played, during, after)
	}
}
