package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

// A listedCampaign is a campaign as scripts see it, which is without its link.
type listedCampaign struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	System  string    `json:"system"`
	Deleted time.Time `json:"deleted,omitzero"`
}

func listed(c table.Campaign) listedCampaign {
	return listedCampaign{ID: c.ID, Name: c.Name, System: c.System}
}

func campaignCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "campaign",
		Short:   "List the campaigns, or export, import, rename, delete, restore or post one",
		Example: "  referee campaign\n  referee campaign export \"Night Shift\"\n  referee campaign import night-shift-campaign.referee",
		Args:    cobra.NoArgs,
		RunE:    withStore(toRead, listCampaigns),
	}
	addData(cmd)
	cmd.AddCommand(
		&cobra.Command{
			Use:     "export CAMPAIGN [FILE]",
			Short:   "Write a whole campaign to a new file",
			Example: `  referee campaign export "Night Shift" night-shift.referee`,
			Args:    cobra.RangeArgs(1, 2),
			RunE:    withStore(toRead, exportCampaign),
		},
		&cobra.Command{
			Use:     "import FILE",
			Short:   "Add a campaign from its file",
			Example: `  referee campaign import night-shift.referee`,
			Args:    cobra.ExactArgs(1),
			RunE:    changeCampaign(toAdd, importCampaign, "Imported"),
		},
		&cobra.Command{
			Use:     "rename CAMPAIGN NAME",
			Short:   "Give a campaign another name",
			Example: `  referee campaign rename "Night Shift" "Day Shift"`,
			Args:    cobra.ExactArgs(2),
			RunE:    changeCampaign(toChange, renameCampaign, "Renamed it to"),
		},
		&cobra.Command{
			Use:     "delete CAMPAIGN",
			Short:   "Delete a campaign, until it is restored",
			Example: `  referee campaign delete "Night Shift"`,
			Args:    cobra.ExactArgs(1),
			RunE:    changeCampaign(toChange, deleteCampaign, "Deleted"),
		},
		&cobra.Command{
			Use:     "restore CAMPAIGN",
			Short:   "Bring back a deleted campaign",
			Example: `  referee campaign restore "Night Shift"`,
			Args:    cobra.ExactArgs(1),
			RunE:    changeCampaign(toChange, restoreCampaign, "Restored"),
		},
		discordCommand(),
	)
	return cmd
}

// changeCampaign makes a change, and says what it did to which campaign.
func changeCampaign(open access, change func(context.Context, *campaign.Campaigns, []string) (*table.Table, error), did string) runE {
	return withCampaigns(open, func(cmd *cobra.Command, campaigns *campaign.Campaigns, args []string) error {
		stderr(cmd).warnings(names.Of(campaigns.Closed, error.Error)...)
		t, err := change(cmd.Context(), campaigns, args)
		if err != nil {
			return err
		}
		return printResult(cmd, listed(t.Label()), "%s %q.", did, t.Label().Name)
	})
}

func listCampaigns(cmd *cobra.Command, db *store.Store, _ []string) error {
	current, err := campaign.Current(cmd.Context(), db)
	deletions, failed := db.Deletions(cmd.Context())
	if err := errors.Join(err, failed); err != nil {
		return err
	}
	list := []listedCampaign{}
	for _, c := range current {
		list = append(list, listed(c))
	}
	for _, d := range deletions {
		list = append(list, listedCampaign{d.ID, d.Name, d.System, time.UnixMilli(d.At).UTC()})
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, map[string][]listedCampaign{"campaigns": list})
	}
	out := stdout(cmd)
	for _, c := range list {
		var note screenText
		if !c.Deleted.IsZero() {
			note = faint.Render(" (deleted " + when(c.Deleted) + ")")
		}
		out.printf("%s  %-6s  %s%s\n", faint.Render(c.ID), c.System, c.Name, note)
	}
	if len(list) == 0 {
		out.printf("There are no campaigns yet.\n")
	}
	return nil
}

func exportCampaign(cmd *cobra.Command, db *store.Store, args []string) error {
	c, err := chooseStored(cmd.Context(), db, args[0])
	if err != nil {
		return err
	}
	path := campaign.FileName(c)
	if len(args) > 1 {
		path = args[1]
	}
	data, err := campaign.Export(cmd.Context(), db, c)
	if err != nil {
		return err
	}
	if err := writeNewFile(path, data); err != nil {
		return err
	}
	return printResult(cmd, map[string]string{"path": path}, "Exported %q to %s. It holds the GM's secrets and everyone's notes, and no link.", c.Name, path)
}

func importCampaign(ctx context.Context, campaigns *campaign.Campaigns, args []string) (*table.Table, error) {
	file, err := openFile(args[0])
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return campaigns.Import(ctx, args[0], file)
}

func openFile(path string) (*os.File, error) {
	file, err := os.Open(filepath.Clean(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, noSuchFile(path)
	}
	return file, err
}

func renameCampaign(ctx context.Context, campaigns *campaign.Campaigns, args []string) (*table.Table, error) {
	t, err := chooseTable(campaigns, args[0])
	if err != nil {
		return nil, err
	}
	return t, campaigns.Rename(ctx, t.ID, args[1])
}

func deleteCampaign(ctx context.Context, campaigns *campaign.Campaigns, args []string) (*table.Table, error) {
	t, err := chooseTable(campaigns, args[0])
	if err != nil {
		return nil, err
	}
	return t, campaigns.Delete(ctx, t.ID)
}

func restoreCampaign(ctx context.Context, campaigns *campaign.Campaigns, args []string) (*table.Table, error) {
	deletions, err := campaigns.Deletions(ctx)
	if err != nil {
		return nil, err
	}
	var labels []table.Campaign
	for _, d := range deletions {
		labels = append(labels, d.Campaign)
	}
	c, err := chooseCampaign("deleted campaign", args[0], labels)
	if err != nil {
		return nil, err
	}
	return campaigns.Undelete(ctx, c.ID)
}
