package compat

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/referee-rpg/referee/internal/cli"
)

func TestTheCommandLine(t *testing.T) {
	var facts []string
	var walk func(*cobra.Command)
	walk = func(cmd *cobra.Command) {
		facts = append(facts, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			facts = append(facts, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type()))
		})
		for _, child := range cmd.Commands() {
			walk(child)
		}
	}
	walk(cli.Root())
	keep(t, "cli.txt", facts)
}
