package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/names"
)

// A oneOf is a flag that takes one of a few words.
type oneOf struct {
	words  []string
	chosen string
}

func (o *oneOf) String() string { return o.chosen }

func (o *oneOf) Type() string { return strings.Join(o.words, "|") }

func (o *oneOf) Set(word string) error {
	i := names.Index(o.words, word)
	if i < 0 {
		return errors.New("choose " + names.Or(o.words))
	}
	o.chosen = o.words[i]
	return nil
}

func addSeed(cmd *cobra.Command) {
	cmd.Flags().Int64("seed", 0, "make Referee's own rolls repeatable")
}

// seed returns the --seed flag, and whether it was given.
func seed(cmd *cobra.Command) (uint64, bool) {
	n, _ := cmd.Flags().GetInt64("seed")
	return uint64(n), cmd.Flags().Changed("seed") //nolint:gosec // any bits will do
}

func generator(cmd *cobra.Command) *dice.Generator {
	if n, given := seed(cmd); given {
		return dice.Seeded(n)
	}
	return dice.Random()
}
