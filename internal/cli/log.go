package cli

import (
	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/printout"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

func logCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Print a saved campaign's log as Markdown",
		Example: "  referee log > log.md\n  referee log --campaign \"Night Shift\" --public > recap.md",
		Args:    cobra.NoArgs,
	}
	public := cmd.Flags().Bool("public", false, "leave out what is secret from the players")
	return atTable(cmd, toRead, func(cmd *cobra.Command, t *table.Table, _ []string) error {
		seat := table.GM
		if *public {
			seat = table.Screen
		}
		if wantsJSON(cmd) {
			return printJSON(cmd, map[string][]view.Passage{"log": game.List(t.Transcript(seat))})
		}
		_, err := fileOutput(cmd).Write(printout.Markdown(t.Label().Name, t.Transcript(seat)))
		return err
	})
}
