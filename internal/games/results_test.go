package games_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/sim"
	"github.com/referee-rpg/referee/internal/tabletest"
)

var recordResults = flag.Bool("results", false, "write the simulator's results anew")

// resultsSetups are the lines played in each game's demo before it is simulated.
var resultsSetups = map[string][][]string{
	"red":    {{}, {"rules core", "copy Tallboy count 2"}, {"map none"}},
	"cypher": {{}, {"copy Gate Warden count 2"}, {"map 16 12"}},
}

// These figures prove no rule right. They make a rule that was changed by accident show in a diff.
func TestSeededSimulationsGiveTheRecordedResults(t *testing.T) {
	const file = "testdata/results.txt"
	var got strings.Builder
	for _, system := range games.All {
		demo := tabletest.New(t, system, system.Demo().Text).Game()
		for _, lines := range resultsSetups[system.Name()] {
			report := surely(sim.Run(t.Context(), surely(sim.ArenaAfter(demo, lines)), sim.Options{Trials: 1000, Seed: 1}))
			fmt.Fprintf(&got, "%s %q: %d attacks, %.3f rounds, loss %.3f\n", system.Name(), lines, report.Attacks, report.Rounds.Mean, report.Loss)
			for _, c := range report.Characters {
				fmt.Fprintf(&got, "  %s: dropped %.3f, died %.3f\n", c.Name, c.Dropped, c.Died)
			}
		}
	}
	if *recordResults {
		succeed(t, os.WriteFile(file, []byte(got.String()), 0o600))
	}
	if diff := cmp.Diff(string(savedFile("", file)), got.String()); diff != "" {
		t.Errorf("if a rule or tactic was meant to change, run \"go test ./internal/games -run RecordedResults -results\":\n%s", diff)
	}
}
