package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

// An access is a way to open a data folder.
type access func(ctx context.Context, dir string) (*store.Store, error)

var (
	toRead access = store.OpenToRead // works beside a running table
	toAdd  access = store.Open       // needs the folder to itself, and makes it if need be
)

// toChange opens a folder to write, but reads it first, so that a mistyped one is refused and not created.
func toChange(ctx context.Context, dir string) (*store.Store, error) {
	db, err := toRead(ctx, dir)
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return nil, err
	}
	return toAdd(ctx, dir)
}

// withStore gives a command the database in its data folder.
func withStore(open access, run func(*cobra.Command, *store.Store, []string) error) runE {
	return withDataFolder(func(cmd *cobra.Command, dir string, args []string) error {
		db, err := open(cmd.Context(), dir)
		if err != nil {
			return err
		}
		return errors.Join(run(cmd, db, args), db.Close())
	})
}

// withCampaigns gives a command every campaign in its data folder.
func withCampaigns(open access, run func(*cobra.Command, *campaign.Campaigns, []string) error) runE {
	return withStore(open, func(cmd *cobra.Command, db *store.Store, args []string) error {
		campaigns, err := campaign.OpenAll(cmd.Context(), db, systemsIn(cmd.Context()))
		if err != nil {
			return err
		}
		return run(cmd, campaigns, args)
	})
}

// withTable gives a command the flags that choose a campaign, and has it run there.
func withTable(cmd *cobra.Command, open access, run func(*cobra.Command, *table.Table, []string) error) *cobra.Command {
	addData(cmd)
	wanted := cmd.Flags().String("campaign", "", "its name or id, if the folder holds more than one")
	cmd.RunE = withCampaigns(open, func(cmd *cobra.Command, campaigns *campaign.Campaigns, args []string) error {
		t, err := onlyTable(campaigns)
		if *wanted != "" {
			t, err = chooseTable(campaigns, *wanted)
		}
		if err != nil {
			return errors.Join(append(slices.Clone(campaigns.Closed), err)...)
		}
		return run(cmd, t, args)
	})
	return cmd
}

// onlyTable returns a folder's one campaign. Those that cannot be opened count too, since the user may mean one of them.
func onlyTable(campaigns *campaign.Campaigns) (*table.Table, error) {
	switch tables := campaigns.Tables(); {
	case len(tables) == 0:
		return nil, errors.New("this folder has no campaign to open; choose another with --data")
	case len(tables)+len(campaigns.Closed) > 1:
		return nil, fmt.Errorf("say which campaign with --campaign: %s", names.Or(names.Of(campaigns.Names(), strconv.Quote)))
	default:
		return tables[0], nil
	}
}

func chooseTable(campaigns *campaign.Campaigns, wanted string) (*table.Table, error) {
	var labels []table.Campaign
	for _, t := range campaigns.Tables() {
		labels = append(labels, t.Label())
	}
	c, err := chooseCampaign("campaign", wanted, labels)
	return campaigns.Find(func(t *table.Table) bool { return t.ID == c.ID }), err
}

// chooseStored finds a campaign without opening it, so it also finds one that cannot be opened.
func chooseStored(ctx context.Context, db *store.Store, wanted string) (table.Campaign, error) {
	campaigns, err := campaign.Current(ctx, db)
	if err != nil {
		return table.Campaign{}, err
	}
	return chooseCampaign("campaign", wanted, campaigns)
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
