package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore [BACKUP]",
		Short:   "List the backups, or take every campaign back to one",
		Example: "  referee restore\n  referee restore 20260314-193000-automatic\n  referee restore /media/stick/referee.db",
		Args:    cobra.MaximumNArgs(1),
	}
	addData(cmd)
	anyway := cmd.Flags().Bool("anyway", false, "restore it even if some of its campaigns cannot be opened")
	cmd.RunE = inData(func(cmd *cobra.Command, dir string, args []string) error {
		backups, err := store.Backups(dir)
		if err != nil {
			return err
		}
		if len(args) == 0 {
			return listBackups(cmd, dir, backups)
		}
		path := args[0]
		if i := slices.IndexFunc(backups, func(b store.Backup) bool { return b.Name == strings.TrimSuffix(path, ".db") }); i >= 0 {
			path = backups[i].Path
		} else if info, err := os.Stat(path); err != nil || info.IsDir() {
			return fmt.Errorf(`there is no backup or file called %s; "referee restore" lists the backups`, path)
		}
		return restore(cmd, dir, path, *anyway)
	})
	return cmd
}

func listBackups(cmd *cobra.Command, dir string, backups []store.Backup) error {
	if wantsJSON(cmd) {
		return printJSON(cmd, map[string][]store.Backup{"backups": game.List(backups)})
	}
	out := newPrinter(cmd.OutOrStdout())
	if len(backups) == 0 {
		out.printf("There are no backups in %s.\n", dir)
		return nil
	}
	for _, b := range backups {
		out.printf("%-31s %s %7.1f MB\n", b.Name, when(b.At), float64(b.Bytes)/(1<<20))
	}
	out.hint(`To go back to one, stop the table and run "referee restore NAME".`)
	return nil
}

func restore(cmd *cobra.Command, dir, path string, anyway bool) error {
	var result struct {
		Campaigns []string `json:"campaigns"`
		Replaced  string   `json:"replaced,omitempty"`
	}
	replaced, err := store.Restore(cmd.Context(), dir, path, func(db *store.Store) error {
		campaigns, err := table.Current(cmd.Context(), db)
		if err != nil {
			return err
		}
		result.Campaigns = names.Of(campaigns, func(c table.Campaign) string { return c.Name })
		for i := 0; !anyway && i < len(campaigns); i++ {
			if err := table.Verify(cmd.Context(), db, systemsIn(cmd.Context()), campaigns[i]); err != nil {
				return fmt.Errorf("%w\nChoose another backup, or add --anyway to have the rest of this one", err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	result.Replaced = replaced.Name
	if wantsJSON(cmd) {
		return printJSON(cmd, result)
	}
	out := newPrinter(cmd.OutOrStdout())
	out.printf("Restored %s.\n", path)
	for _, name := range result.Campaigns {
		out.printf("  %s\n", name)
	}
	if replaced.Name != "" {
		out.printf("What it replaced is kept as %s.\n", replaced.Name)
	}
	out.hint("Links are as they were then, so renew again any that you have renewed since.")
	return nil
}
