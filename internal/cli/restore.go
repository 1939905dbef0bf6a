package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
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
	out := stdout(cmd)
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

// A restoreResult is what "restore" did, as scripts see it.
type restoreResult struct {
	Campaigns []string `json:"campaigns"`
	Replaced  string   `json:"replaced,omitempty"`
	NewGMLink bool     `json:"new_gm_link"`
	// NewLinks names the campaigns whose links must be handed out again.
	NewLinks []string `json:"new_links"`
}

func restore(cmd *cobra.Command, dir, path string, anyway bool) error {
	var campaigns []table.Campaign
	restored, err := store.Restore(cmd.Context(), dir, path, func(db *store.Store) (err error) {
		campaigns, err = campaign.Current(cmd.Context(), db)
		if err != nil || anyway {
			return err
		}
		for _, c := range campaigns {
			if err := campaign.Verify(cmd.Context(), db, systemsIn(cmd.Context()), c); err != nil {
				return fmt.Errorf("%w\nChoose another backup, or add --anyway to have the rest of this one", err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	result := restoreResult{Campaigns: []string{}, Replaced: restored.Replaced.Name, NewGMLink: restored.NewLinks.GM, NewLinks: []string{}}
	for _, c := range campaigns {
		result.Campaigns = append(result.Campaigns, c.Name)
		if slices.Contains(restored.NewLinks.Campaigns, c.ID) {
			result.NewLinks = append(result.NewLinks, c.Name)
		}
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, result)
	}
	stdout(cmd).restored(path, result)
	return nil
}

func (p *printer) restored(path string, result restoreResult) {
	p.printf("Restored %s.\n", path)
	for _, name := range result.Campaigns {
		p.printf("  %s\n", name)
	}
	if result.Replaced != "" {
		p.printf("What it replaced is kept as %s.\n", result.Replaced)
	}
	if result.NewGMLink {
		p.printf("The GM's link is new, and \"referee serve\" prints it.\n")
	}
	if len(result.NewLinks) > 0 {
		p.printf("This folder has no record of which links were ended in %s, so all of those are new.\n", names.And(result.NewLinks))
		p.printf("From Invite, hand out again the join link, each seat's link, the shared screen's link and each bot's token.\n")
	} else {
		p.printf("There are no links to hand out again. Those that worked still work, and those that were ended stay ended.\n")
	}
	if len(result.NewLinks) < len(result.Campaigns) {
		p.hint("A player who took a character since the backup takes it again.")
	}
}
