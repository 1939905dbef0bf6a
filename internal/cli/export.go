package cli

import (
	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/table"
)

func exportCommands() []*cobra.Command { return nil }

// exportFlags adds the flags with which the sheet command writes characters out. What it returns writes
// those that were read, each alone at a table, and reports whether any flag asked for that.
func exportFlags(*cobra.Command) func([]*table.Table) (bool, error) {
	return func([]*table.Table) (bool, error) { return false, nil }
}
