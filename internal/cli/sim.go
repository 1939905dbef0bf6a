package cli

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/sim"
)

type simOptions struct {
	question       sim.Question
	workers, trial int
}

func simCommand() *cobra.Command {
	var s simOptions
	cmd := &cobra.Command{
		Use:   "sim ENCOUNTER",
		Short: "Play a fight many times, and say how it tends to go",
		Example: "  referee sim examples/alley.yaml\n  referee sim examples/ruins.yaml --how-many Bandit\n" +
			"  referee sim examples/ruins.yaml --variant 'remove Ogre' --variant 'set Ogre armor 0'",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return s.run(cmd, args[0]) },
	}
	const usualTrials = 10_000
	cmd.Flags().IntVar(&s.question.Trials, "trials", usualTrials, "how many times to play each fight, up to 1,000,000")
	cmd.Flags().IntVar(&s.workers, "workers", runtime.GOMAXPROCS(0), "how many to play at once, which changes no result")
	cmd.Flag("workers").DefValue = "one for each core" // so that the help and the manual are the same on every machine
	cmd.Flags().StringArrayVar(&s.question.Variants, "variant", nil, "play lines, parted by semicolons, that make another fight to compare")
	cmd.Flags().StringVar(&s.question.HowMany, "how-many", "", "find how many of this foe make a hard fight")
	cmd.Flags().BoolVar(&s.question.Explain, "explain", false, "find the one change that most helps the party, and the one that most hurts it")
	cmd.Flags().IntVar(&s.trial, "log", 0, "print the whole log of the trial with this number, in place of a report")
	addSeed(cmd)
	return cmd
}

func (s *simOptions) run(cmd *cobra.Command, path string) error {
	if s.workers < 1 {
		return usageError{errors.New("--workers is at least 1")}
	}
	t, err := openTable(cmd, nil, path)
	if err != nil {
		return err
	}
	s.question.Seed = shortSeed(cmd)
	if cmd.Flags().Changed("log") {
		return s.replay(cmd, t.Game())
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	var done atomic.Int64
	finish := showProgress(cmd.ErrOrStderr(), &done, s.question.Trials*s.question.Fights())
	answer, err := sim.Study(ctx, t.Game(), s.question, sim.Options{Workers: s.workers, Done: &done})
	finish()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("the simulation was cancelled")
	case err != nil:
		return err
	case wantsJSON(cmd):
		return printJSON(cmd, struct {
			sim.Report
			sim.Answer
		}{answer.Findings[0].Report, answer})
	}
	stdout(cmd).answer(answer)
	return nil
}

// shortSeed returns the --seed flag or, without it, a random seed that is short enough to type again.
func shortSeed(cmd *cobra.Command) uint64 {
	if n, given := seed(cmd); given {
		return n
	}
	return 1 + rand.Uint64N(1_000_000)
}

func (s *simOptions) replay(cmd *cobra.Command, g contract.Game) error {
	if len(s.question.Variants) > 1 || s.question.HowMany != "" {
		return usageError{errors.New("--log is for one fight; give it at most one --variant, and no --how-many")}
	}
	var changes []string
	if len(s.question.Variants) == 1 {
		changes = strings.Split(s.question.Variants[0], ";")
	}
	arena, err := sim.ArenaAfter(g, changes)
	if err != nil {
		return err
	}
	lines, err := sim.Replay(arena, s.question.Seed, s.trial)
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, map[string][]game.Line{"lines": lines})
	}
	stdout(cmd).lines(lines)
	return nil
}
