package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/files/exchange"
	"github.com/referee-rpg/referee/internal/games"
)

func templateCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "template GAME [FILE]",
		Short:   "Write a spreadsheet of foes to fill in, as CSV or xlsx",
		Example: "  referee template red foes.xlsx\n  referee template cypher > foes.csv",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			system, err := games.All.Find(args[0])
			if err != nil {
				return usageError{err}
			}
			format := exchange.CSV
			if len(args) > 1 {
				format = strings.ToLower(strings.TrimPrefix(filepath.Ext(args[1]), "."))
			}
			if format != exchange.CSV && format != exchange.XLSX {
				return usageError{fmt.Errorf("%s does not say its format; end it in .csv or .xlsx", args[1])}
			}
			template, err := exchange.Template(system, format)
			if err != nil {
				return err
			}
			if len(args) > 1 {
				return writeNewFile(args[1], template.Data)
			}
			_, err = cmd.OutOrStdout().Write(template.Data)
			return err
		},
	}
}
