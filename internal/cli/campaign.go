package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/names"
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
		Short:   "List the campaigns, or export, import, rename, delete or restore one",
		Example: "  referee campaign\n  referee campaign export \"Night Shift\"\n  referee campaign import night-shift-campaign.referee",
		Args:    cobra.NoArgs,
		RunE:    besideServer(listCampaigns),
	}
	cmd.AddCommand(
		&cobra.Command{Use: "export CAMPAIGN [FILE]", Short: "Write a whole campaign to a new file", Args: cobra.RangeArgs(1, 2), RunE: besideServer(exportCampaign)},
		&cobra.Command{Use: "import FILE", Short: "Add a campaign from its file", Args: cobra.ExactArgs(1), RunE: withHall("Imported", importCampaign)},
		&cobra.Command{Use: "rename CAMPAIGN NAME", Short: "Give a campaign another name", Args: cobra.ExactArgs(2), RunE: withHall("Renamed it to", renameCampaign)},
		&cobra.Command{Use: "delete CAMPAIGN", Short: "Delete a campaign, until it is restored", Args: cobra.ExactArgs(1), RunE: withHall("Deleted", deleteCampaign)},
		&cobra.Command{Use: "restore CAMPAIGN", Short: "Bring back a deleted campaign", Args: cobra.ExactArgs(1), RunE: withHall("Restored", restoreCampaign)},
	)
	exemplify(cmd, "referee campaign", map[string]string{
		"export": `"Night Shift" night-shift.referee`, "import": "night-shift.referee", "rename": `"Night Shift" "Day Shift"`,
		"delete": `"Night Shift"`, "restore": `"Night Shift"`,
	})
	return cmd
}

// besideServer makes a command that can run beside a server.
func besideServer(read func(*cobra.Command, *store.Store, []string) error) func(*cobra.Command, []string) error {
	return inData(func(cmd *cobra.Command, dir string, args []string) error {
		db, err := store.Look(cmd.Context(), dir)
		if err != nil {
			return err
		}
		return errors.Join(read(cmd, db, args), db.Close())
	})
}

// withHall makes a command that needs the folder to itself, and says which campaign it changed.
func withHall(done string, change func(context.Context, *table.Hall, []string) (*table.Table, error)) func(*cobra.Command, []string) error {
	return inData(func(cmd *cobra.Command, dir string, args []string) (err error) {
		db, err := store.Open(cmd.Context(), dir)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.Close()) }()
		hall, err := table.OpenHall(cmd.Context(), db, systemsIn(cmd.Context()))
		if err != nil {
			return err
		}
		newPrinter(cmd.ErrOrStderr()).warnings(names.Of(hall.Closed, error.Error))
		t, err := change(cmd.Context(), hall, args)
		if err != nil {
			return err
		}
		return tell(cmd, listed(t.Label()), "%s %q.", done, t.Label().Name)
	})
}

func listCampaigns(cmd *cobra.Command, db *store.Store, _ []string) error {
	current, err := table.Current(cmd.Context(), db)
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
	out := newPrinter(cmd.OutOrStdout())
	for _, c := range list {
		note := ""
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

// chooseCampaign finds one by its id, or by a name that only it has.
func chooseCampaign(kind, wanted string, campaigns []table.Campaign) (table.Campaign, error) {
	matches := slices.DeleteFunc(slices.Clone(campaigns), func(c table.Campaign) bool { return c.ID != wanted && !names.Same(c.Name, wanted) })
	switch len(matches) {
	case 0:
		return table.Campaign{}, errors.New(names.Unknown(kind, wanted, names.Of(campaigns, func(c table.Campaign) string { return c.Name })))
	case 1:
		return matches[0], nil
	}
	ids := strings.Join(names.Of(matches, func(c table.Campaign) string { return c.ID }), " or ")
	return table.Campaign{}, fmt.Errorf("more than one %s is called %q; give its id, %s", kind, wanted, ids)
}

func chooseTable(hall *table.Hall, wanted string) (*table.Table, error) {
	var campaigns []table.Campaign
	for _, t := range hall.Tables() {
		campaigns = append(campaigns, t.Label())
	}
	c, err := chooseCampaign("campaign", wanted, campaigns)
	return hall.Find(func(t *table.Table) bool { return t.ID == c.ID }), err
}

func exportCampaign(cmd *cobra.Command, db *store.Store, args []string) error {
	campaigns, err := table.Current(cmd.Context(), db)
	if err != nil {
		return err
	}
	c, err := chooseCampaign("campaign", args[0], campaigns)
	if err != nil {
		return err
	}
	path := c.FileName()
	if len(args) > 1 {
		path = args[1]
	}
	data, err := table.Export(cmd.Context(), db, c)
	if err != nil {
		return err
	}
	if err := writeNewFile(path, data); err != nil {
		return err
	}
	return tell(cmd, map[string]string{"path": path}, "Exported %q to %s. It holds the GM's secrets and everyone's notes, and no link.", c.Name, path)
}

// writeNewFile neither replaces a file nor leaves half of one.
func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(filepath.Clean(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already; name a new file", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func importCampaign(ctx context.Context, hall *table.Hall, args []string) (*table.Table, error) {
	file, err := os.Open(filepath.Clean(args[0]))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s; check its name and folder", args[0])
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return hall.Import(ctx, args[0], file)
}

func renameCampaign(ctx context.Context, hall *table.Hall, args []string) (*table.Table, error) {
	t, err := chooseTable(hall, args[0])
	if err != nil {
		return nil, err
	}
	return t, hall.Rename(ctx, t.ID, args[1])
}

func deleteCampaign(ctx context.Context, hall *table.Hall, args []string) (*table.Table, error) {
	t, err := chooseTable(hall, args[0])
	if err != nil {
		return nil, err
	}
	return t, hall.Delete(ctx, t.ID)
}

func restoreCampaign(ctx context.Context, hall *table.Hall, args []string) (*table.Table, error) {
	deletions, err := hall.Deletions(ctx)
	if err != nil {
		return nil, err
	}
	var campaigns []table.Campaign
	for _, d := range deletions {
		campaigns = append(campaigns, d.Campaign)
	}
	c, err := chooseCampaign("deleted campaign", args[0], campaigns)
	if err != nil {
		return nil, err
	}
	return hall.Undelete(ctx, c.ID)
}
