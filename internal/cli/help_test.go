package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandsHelpHasAnExampleOfIt(t *testing.T) {
	root := Root()
	addBuiltIns(root)
	for commands := []*cobra.Command{root}; len(commands) > 0; {
		cmd := commands[0]
		commands = append(commands[1:], cmd.Commands()...)
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("the example of %s is %q", cmd.CommandPath(), cmd.Example)
		}
	}
}
