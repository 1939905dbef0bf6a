package cli

import (
	"github.com/spf13/cobra"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new GAME",
		Short:   "Write a random legal character file",
		Example: "  referee new red --seed 7 > solo.yaml",
		Args:    cobra.ExactArgs(1),
	}
	addSeed(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		system, err := systemsIn(cmd.Context()).Find(args[0])
		if err != nil {
			return usageError{err}
		}
		file, err := system.Random(generator(cmd))
		if err != nil {
			return err
		}
		if wantsJSON(cmd) {
			return printJSON(cmd, file)
		}
		return printYAML(cmd, file)
	}
	return cmd
}
