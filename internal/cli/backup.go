package cli

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

func keepCommands() []*cobra.Command {
	commands := []*cobra.Command{backupCommand(), restoreCommand(), campaignCommand()}
	for _, cmd := range commands {
		addData(cmd)
	}
	return commands
}

// inData gives a command its data folder.
func inData(run func(cmd *cobra.Command, dir string, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		dir, err := dataFolder(cmd)
		if err != nil {
			return err
		}
		return run(cmd, dir, args)
	}
}

// tell prints a result for scripts, or a sentence about it for people.
func tell[T any](cmd *cobra.Command, result T, format string, args ...any) error {
	if wantsJSON(cmd) {
		return printJSON(cmd, result)
	}
	newPrinter(cmd.OutOrStdout()).printf(format+"\n", args...)
	return nil
}

// keepBackups makes automatic backups until the function that it returns is called. A failure does not
// stop play, and is told once and not at every try.
func keepBackups(ctx context.Context, dir string, complaints *printer) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for told := ""; ctx.Err() == nil; {
			failure := game.Why(store.Rotate(ctx, dir, time.Now()))
			if failure != "" && failure != told && ctx.Err() == nil {
				complaints.warnings([]string{failure})
			}
			told = failure
			select {
			case <-ctx.Done():
			case <-time.After(5 * time.Minute):
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "backup [FILE]",
		Short:   "Copy every campaign, even while the table is running",
		Example: "  referee backup\n  referee backup /media/stick/referee.db",
		Args:    cobra.MaximumNArgs(1),
		RunE: inData(func(cmd *cobra.Command, dir string, args []string) (err error) {
			var made store.Backup
			if len(args) == 0 {
				made, err = store.BackUp(cmd.Context(), dir, store.Manual)
			} else {
				made.Path, err = args[0], store.BackUpTo(cmd.Context(), dir, args[0])
			}
			if err != nil {
				return err
			}
			return tell(cmd, map[string]string{"path": made.Path}, "Backed up to %s. It holds every link, so keep it private.", made.Path)
		}),
	}
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore [BACKUP]",
		Short:   "List the backups, or take every campaign back to one",
		Example: "  referee restore\n  referee restore 20260314-193000-automatic\n  referee restore /media/stick/referee.db",
		Args:    cobra.MaximumNArgs(1),
	}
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

func when(at time.Time) string { return at.Local().Format("Mon 02 Jan 2006 15:04") }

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
	if result.Replaced = replaced.Name; wantsJSON(cmd) {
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
